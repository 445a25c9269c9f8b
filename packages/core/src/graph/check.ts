import { resolveNodeId } from './actions.ts';
import { checkCheckpoint } from './check-checkpoint.ts';
import { checkPolicy } from './check-policy.ts';
import { checkStructure } from './check-structure.ts';
import type { Graph } from './graph.ts';
import { getGraphIndex } from './graph-index.ts';
import { type Checkpoint, DEFAULT_POLICY, type Policy } from './policy.ts';
import { createProblem, type Problem } from './problem.ts';
import { findRenames, guardReplacedNodes, type Renames, renameInPolicy, renameNodes } from './renames.ts';

const SEVERITY_ORDER: readonly Problem['severity'][] = ['error', 'warning', 'note'];

/**
 * Every problem of a graph, errors first. `base` is the graph it was edited from, whose node ids `policy` uses:
 * locks and checkpoints follow the nodes renamed since.
 */
export function checkGraph(graph: Graph, policy: Policy = DEFAULT_POLICY, base: Graph = graph): Problem[] {
  const renames = findRenames(base, graph);
  const renamedBase = renameBase(base, graph, renames);
  const renamedPolicy = renameInPolicy(policy, renames);
  return [
    ...checkStructure(graph),
    ...checkPolicy(graph, guardReplacedNodes(renamedPolicy, renamedBase, graph), renamedBase),
    ...renamedPolicy.checkpoints
      .filter((checkpoint) => isCheckpointActive(renamedBase, checkpoint))
      .filter((checkpoint) => !isCheckpointActive(graph, checkpoint))
      .map(({ before, require }) =>
        createProblem(
          'checkpoint-inactive',
          `The checkpoint "${before} only after ${require}" stops applying: no node matches "${before}" any more.`,
        ),
      ),
  ].sort((a, b) => SEVERITY_ORDER.indexOf(a.severity) - SEVERITY_ORDER.indexOf(b.severity));
}

/** Whether the graph has a node for the checkpoint to guard. */
export function isCheckpointActive(graph: Graph, { before }: Checkpoint): boolean {
  if (getGraphIndex(graph).nodes.has(resolveNodeId(graph, before))) return true;
  // A call pattern can also guard nodes that it does not name. They fail a checkpoint that no node satisfies.
  return checkCheckpoint(graph, graph, { before, require: '' }).length > 0;
}

/** Moving a name between a node's id and its `matches` is part of the rename, not a change to the node. */
function renameBase(base: Graph, graph: Graph, renames: Renames): Graph {
  if (renames.size === 0) return base;
  const oldIds = new Map(Array.from(renames, ([oldId, newId]) => [newId, oldId]));
  const renamed = renameNodes(base, renames);
  const nodes = renamed.nodes.map((node) => {
    const oldId = oldIds.get(node.id);
    if (oldId === undefined) return node;
    const current = getGraphIndex(graph).nodes.get(node.id)?.matches ?? [];
    const kept = (node.matches ?? []).filter((name) => name !== node.id || current.includes(name));
    return { ...node, matches: current.includes(oldId) ? [...new Set([...kept, oldId])] : kept };
  });
  return { ...renamed, nodes };
}
