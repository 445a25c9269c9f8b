import { listActionNames, listToolPatterns, resolveNodeId } from './actions.ts';
import { entriesIntersect, entryContains, getToolName, parseCallPattern } from './call-pattern.ts';
import { ENTRY_IDS, type Graph } from './graph.ts';
import { getGraphIndex } from './graph-index.ts';
import type { Checkpoint } from './policy.ts';
import { createProblem, type Problem } from './problem.ts';
import { findReachableNodes, getShortestPath } from './reachability.ts';

/**
 * Every node that matches the guarded action is guarded. The guard is resolved in `base`, the graph before the
 * edit.
 */
export function checkCheckpoint(graph: Graph, base: Graph, checkpoint: Checkpoint): Problem[] {
  const { before, require } = checkpoint;
  const guard = resolveNodeId(base, require);
  const redefined = findRedefinition(graph, base, checkpoint, guard);
  if (redefined) {
    const message = `"${require}" must come before "${before}", so ${redefined.reason}.`;
    return [createProblem('checkpoint-bypassed', message, { node: redefined.node })];
  }

  const index = getGraphIndex(graph);
  const guardedNames = listCheckpointNames(graph, before);
  const reached = findReachableNodes(
    ENTRY_IDS.filter((id) => index.nodes.has(id)),
    (id) => (id === guard ? [] : index.getOutgoing(id).map((edge) => edge.target)),
  );
  return graph.nodes.flatMap((node) => {
    if (!reached.has(node.id)) return [];
    const entry = listActionNames(node).find((name) =>
      guardedNames.some((guardedName) => canMatchGuardedCall(graph, name, guardedName, node.id === guard)),
    );
    if (entry === undefined) return [];
    const path = getShortestPath(reached, node.id);
    const isIndirect = !guardedNames.includes(entry) && [entry, ...guardedNames].some(parseCallPattern);
    const cause = isIndirect ? ` "${entry}" at "${node.id}" can match the same calls.` : '';
    const message = `${path.join(' → ')} reaches "${before}" without passing "${require}".${cause}`;
    return createProblem('checkpoint-bypassed', message, { node: node.id, path });
  });
}

/** A checkpoint's name, and every name and pattern of the node that it refers to. */
export function listCheckpointNames(graph: Graph, name: string): string[] {
  const node = getGraphIndex(graph).nodes.get(resolveNodeId(graph, name));
  return [name, ...(node ? listActionNames(node) : [])];
}

/**
 * Whether a call that matches `guardedName` can locate through `entry`. It cannot if a pattern of higher precedence
 * takes all such calls. A call that matches both the guard's pattern and the guarded one does both, so at the guard
 * only containment counts.
 */
function canMatchGuardedCall(graph: Graph, entry: string, guardedName: string, isGuard: boolean): boolean {
  const overlaps = isGuard
    ? entryContains(entry, guardedName) || entryContains(guardedName, entry)
    : entriesIntersect(entry, guardedName);
  if (!overlaps) return false;
  const precedence = parseCallPattern(entry) ? entry.length : 0;
  return !listToolPatterns(graph, getToolName(entry)).some(
    ({ pattern }) => pattern.length > precedence && entryContains(pattern, guardedName),
  );
}

/** An edit that changes which actions the checkpoint's names match would let this edit, or a later one, bypass it. */
function findRedefinition(
  graph: Graph,
  base: Graph,
  { before, require }: Checkpoint,
  guard: string,
): { node: string; reason: string } | null {
  const matchedNode = resolveNodeId(graph, require);
  if (matchedNode !== guard && getGraphIndex(graph).nodes.has(matchedNode))
    return { node: matchedNode, reason: `"${matchedNode}" cannot replace it` };

  const gained = findMissingName(listCheckpointNames(base, require), listCheckpointNames(graph, guard));
  if (gained !== undefined) return { node: guard, reason: `"${gained}" cannot replace it` };

  const lost = findMissingName(listCheckpointNames(graph, before), listCheckpointNames(base, before));
  return lost === undefined ? null : { node: before, reason: `"${lost}" must stay a name of "${before}"` };
}

function findMissingName(knownNames: readonly string[], names: readonly string[]): string | undefined {
  return names.find((name) => !knownNames.some((known) => entryContains(known, name)));
}
