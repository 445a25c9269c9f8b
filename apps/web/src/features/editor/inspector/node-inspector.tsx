import { type GraphNode, NODE_TYPES, type NodeType } from '@procgraph/core';
import type { ReactNode } from 'react';
import { Field, Select, Textarea } from '../../../ui/field.tsx';
import { renameDraftNode } from '../actions/drawing.ts';
import { CommitField } from '../controls/commit-field.tsx';
import { formatConstant, MAX_TEXT_LENGTH } from '../controls/graph-fields.tsx';
import { ElementHeader, LockableFields, PanelBody } from '../controls/panel.tsx';
import { useEditor } from '../editor.ts';
import { changeNode } from '../graph/edits.ts';
import { Checkpoints } from '../policy/checkpoints.tsx';
import { useDraftPolicy } from '../policy/use-draft-policy.ts';
import { MatchesField } from './matches-field.tsx';
import { NodeEdges } from './node-edges.tsx';
import { Preview } from './preview.tsx';

const TYPES = NODE_TYPES.map((value) => ({ value, label: formatConstant(value) }));

export function NodeInspector({ node }: { node: GraphNode }): ReactNode {
  const editor = useEditor();
  const { draft } = editor;
  const { id } = node;
  const isLocked = useDraftPolicy().lockedNodes.includes(id);
  const updateNode = (fields: Partial<GraphNode>, typingField?: string): void =>
    draft.change({ graph: changeNode(draft.content.graph, id, fields) }, typingField);
  return (
    <>
      <ElementHeader kind="node" id={id} isLocked={isLocked} />
      <PanelBody>
        <LockableFields isLocked={isLocked}>
          <div className="grid grid-cols-[1fr_6.75rem] gap-2">
            <CommitField
              key={id}
              isFirst
              label="Name"
              value={id}
              onCommit={(name) => renameDraftNode(editor, id, name)}
            />
            <Field label="Type">
              <Select<NodeType> value={node.type} options={TYPES} onChange={(type) => updateNode({ type })} />
            </Field>
          </div>
          <Field label="Description">
            <Textarea
              data-draft-field="description"
              data-element-key={id}
              maxLength={MAX_TEXT_LENGTH}
              placeholder="What this step does"
              value={node.description}
              onChange={({ target }) => updateNode({ description: target.value }, `description of ${id}`)}
            />
          </Field>
          <MatchesField
            key={id}
            matches={node.matches ?? []}
            onChange={(matches) => updateNode({ matches })}
          />
        </LockableFields>
        <Preview node={id} />
        <NodeEdges node={id} />
        <Checkpoints before={id} />
      </PanelBody>
    </>
  );
}
