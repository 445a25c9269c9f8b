import {
  createEditSet,
  type EditSet,
  editGraph,
  formatEdgeName,
  type Graph,
  getGraphIndex,
  makeEdge,
  matchAction,
  nodeSchema,
  parseOrThrow,
  type Transition,
  UserError,
} from '@procgraph/core';
import { Link2, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useAction } from '../../../api/use-api.ts';
import { useProject } from '../../../api/use-project.ts';
import { getDraftStore, useDraft } from '../../../stores/draft.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Menu, MenuItem } from '../../../ui/menu.tsx';
import { useSearchState } from '../../../ui/use-search-state.ts';
import { viewSchema } from '../view.ts';

interface DraftAddition {
  name: string;
  /** The finding may come from a graph other than the draft, so this checks that it still applies. */
  buildEdits(draft: Graph): Partial<EditSet>;
}

/** Edits the draft, and switches the screen to it. */
function useAddToDraft(): (addition: DraftAddition) => void {
  const project = useProject();
  const [, setView] = useSearchState(viewSchema);
  return useAction(
    async ({ buildEdits }: DraftAddition) => {
      const draft = await getDraftStore(project);
      const { graph } = draft.content;
      draft.change({ graph: editGraph(graph, createEditSet(buildEdits(graph))) });
      await draft.sync();
    },
    {
      topics: ['draft'],
      onSuccess: (_, { name }) => {
        toast.success(`Added ${name} to the draft`);
        setView({ graph: 'draft' });
      },
    },
  ).mutate;
}

export function AddEdgeButton({
  transition,
  labelled,
}: {
  transition: Transition;
  labelled?: boolean;
}): ReactNode {
  const addToDraft = useAddToDraft();
  const { source, target } = transition;
  const name = formatEdgeName(transition);
  const buildEdits = (draft: Graph): Partial<EditSet> => {
    const { nodes, getOutgoing } = getGraphIndex(draft);
    const missing = [source, target].find((id) => !nodes.has(id));
    if (missing) throw new UserError('conflict', `The draft has no node "${missing}".`);
    if (getOutgoing(source).some((edge) => edge.target === target))
      throw new UserError('conflict', `The draft already has ${name}.`);
    return { add_edges: [makeEdge(source, target)] };
  };
  const button = { icon: Plus, onClick: () => addToDraft({ name, buildEdits }) };
  return labelled ? (
    <Button {...button}>Add to the draft</Button>
  ) : (
    <IconButton {...button} label={`Add ${name} to the draft`} />
  );
}

export function MatchButtons({ action }: { action: string }): ReactNode {
  const addToDraft = useAddToDraft();
  const nodes = useDraft()?.graph.nodes ?? [];
  const addMatch = (name: string, node: object): void =>
    addToDraft({
      name,
      buildEdits(draft) {
        const matched = matchAction(draft, action);
        if (matched)
          throw new UserError('conflict', `In the draft, "${action}" already locates at "${matched.node}".`);
        return { add_nodes: [parseOrThrow(nodeSchema, node, 'The node')] };
      },
    });
  return (
    <>
      <IconButton
        icon={Plus}
        label={`Make ${action} a node`}
        onClick={() => addMatch(`the node ${action}`, { id: action, type: 'ACTION' })}
      />
      <Menu align="end" trigger={<IconButton icon={Link2} label={`Make ${action} an alias`} />}>
        {nodes.map((node) => (
          <MenuItem
            key={node.id}
            onSelect={() =>
              addMatch(`${action} as an alias of ${node.id}`, {
                ...node,
                matches: [...(node.matches ?? []), action],
              })
            }
          >
            {node.id}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
