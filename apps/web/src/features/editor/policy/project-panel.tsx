import { formatEdgeName, getEdgeKey, type Policy } from '@procgraph/core';
import type { ReactNode } from 'react';
import { useProject } from '../../../api/use-project.ts';
import { Field, Select } from '../../../ui/field.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { PanelHeader } from '../../../ui/layout.tsx';
import { changePolicy, saveDescription, savePolicy } from '../actions/project-settings.ts';
import { CommitField, parseNames } from '../controls/commit-field.tsx';
import { PanelBody, PanelSection } from '../controls/panel.tsx';
import { useDraftState, useEditor } from '../editor.ts';
import { lockEdge, lockNode } from '../graph/locks.ts';
import { Checkpoints } from './checkpoints.tsx';
import { type Rule, RuleList } from './rule-list.tsx';
import { useDraftPolicy } from './use-draft-policy.ts';

const CYCLES = [
  { value: 'allow', label: 'Allow' },
  { value: 'repair', label: 'Repair' },
] as const;

/** Shown while nothing is selected. These settings are not part of the draft, and apply immediately. */
export function ProjectPanel(): ReactNode {
  const editor = useEditor();
  const { id, description } = useProject();
  const policy = useDraftPolicy();
  const [nodes, edges] = useDraftState(
    ({ content: { graph } }) => [graph.nodes.length, graph.edges.length] as const,
  );
  const locks = getLockRules(policy);
  const renderBudgetField = (field: 'maxNodes' | 'maxEdges', label: string, used: number): ReactNode => (
    <CommitField
      label={label}
      hint={`${formatNumber(used)} used`}
      inputMode="numeric"
      value={String(policy[field])}
      onCommit={(text) =>
        /^[1-9]\d{0,8}$/.test(text)
          ? savePolicy(id, () => ({ [field]: Number(text) }))
          : 'Must be a whole number greater than 0.'
      }
    />
  );
  return (
    <>
      <PanelHeader title="Project and policy">
        <span className="text-xs text-muted">Applies at once</span>
      </PanelHeader>
      <PanelBody>
        <PanelSection>
          <CommitField
            multiline
            label="The agent's job"
            placeholder="What the agent is for. The refiner reads this."
            className="max-h-40"
            value={description}
            onCommit={(text) => saveDescription(id, text)}
          />
          <CommitField
            multiline
            label="Tools"
            placeholder="Any tool. List names, separated by commas, to allow only those."
            className="max-h-32"
            value={policy.tools.join(', ')}
            onCommit={(text) => savePolicy(id, () => ({ tools: parseNames(text) }))}
          />
          <div className="grid grid-cols-3 gap-2">
            {renderBudgetField('maxNodes', 'Max nodes', nodes)}
            {renderBudgetField('maxEdges', 'Max edges', edges)}
            <Field label="Cycles">
              <Select
                value={policy.cycles}
                options={CYCLES}
                onChange={(cycles) => changePolicy(editor, () => ({ cycles }))}
              />
            </Field>
          </div>
        </PanelSection>
        <Checkpoints />
        <PanelSection title="Locks">
          <RuleList rules={locks} verb="Unlock" />
          {locks.length === 0 && (
            <p className="text-muted">
              Select a node or an edge and lock it, and no proposal can reword or remove it.
            </p>
          )}
        </PanelSection>
      </PanelBody>
    </>
  );
}

function getLockRules({ lockedNodes, lockedEdges }: Policy): Rule[] {
  return [
    ...lockedNodes.map(
      (id): Rule => ({
        text: id,
        element: { kind: 'node', key: id },
        buildRemoval: (policy) => lockNode(policy, id, false),
      }),
    ),
    ...lockedEdges.map(
      (edge): Rule => ({
        text: formatEdgeName(edge),
        element: { kind: 'edge', key: getEdgeKey(edge) },
        buildRemoval: (policy) => lockEdge(policy, edge, false),
      }),
    ),
  ];
}
