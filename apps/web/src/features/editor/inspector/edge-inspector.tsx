import { EDGE_TEXTS, type EdgeRef, getEdgeKey } from '@procgraph/core';
import { memo, type ReactNode } from 'react';
import { EdgeHistory } from '../../../components/edge-history.tsx';
import { Field } from '../../../ui/field.tsx';
import { updateEdgeIdentity } from '../actions/drawing.ts';
import { EdgeTextArea, formatConstant, NodeSelect, RelationSelect } from '../controls/graph-fields.tsx';
import { ElementHeader, LockableFields, PanelBody, PanelSection } from '../controls/panel.tsx';
import { useEditor } from '../editor.ts';
import { isLockedEdge } from '../graph/locks.ts';
import { useDraftPolicy } from '../policy/use-draft-policy.ts';
import { EdgeCitations } from './edge-citations.tsx';

/** Takes an `EdgeRef` without texts, so that a keystroke does not re-render the two node selects. */
export const EdgeInspector = memo(function EdgeInspector(edge: EdgeRef): ReactNode {
  const editor = useEditor();
  const isLocked = isLockedEdge(useDraftPolicy(), edge);
  return (
    <>
      <ElementHeader kind="edge" id={getEdgeKey(edge)} isLocked={isLocked} />
      <PanelBody>
        <LockableFields isLocked={isLocked}>
          <div className="grid grid-cols-2 gap-2">
            <Field label="From">
              <NodeSelect
                value={edge.source}
                onChange={(source) => updateEdgeIdentity(editor, edge, { source })}
              />
            </Field>
            <Field label="To">
              <NodeSelect
                value={edge.target}
                onChange={(target) => updateEdgeIdentity(editor, edge, { target })}
              />
            </Field>
          </div>
          <Field label="Relation">
            <RelationSelect edge={edge} />
          </Field>
          {EDGE_TEXTS.map((field) => (
            <Field key={field} label={formatConstant(field)}>
              <EdgeTextArea edge={edge} field={field} data-first-field={field === 'condition' || undefined} />
            </Field>
          ))}
        </LockableFields>
        <EdgeCitations edge={edge} />
        <PanelSection title="History">
          <EdgeHistory edge={edge} />
        </PanelSection>
      </PanelBody>
    </>
  );
});
