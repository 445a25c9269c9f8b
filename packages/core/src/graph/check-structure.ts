import { listToolPatterns, matchAction } from './actions.ts';
import { entryContains, findPatternError, parseCallPattern } from './call-pattern.ts';
import { formatEdgeName, type Graph, getEdgeKey, hasText, START } from './graph.ts';
import { getGraphIndex } from './graph-index.ts';
import { createProblem, type Problem } from './problem.ts';
import { findReachableNodes } from './reachability.ts';

export function checkStructure(graph: Graph): Problem[] {
  return [
    checkDuplicates,
    checkEdgeEndpoints,
    checkReachability,
    checkExits,
    checkMatches,
    checkEmptyTexts,
  ].flatMap((check) => [...check(graph)]);
}

function* checkDuplicates(graph: Graph): Generator<Problem> {
  const index = getGraphIndex(graph);
  for (const node of graph.nodes) {
    if (index.nodes.get(node.id) === node) continue;
    yield createProblem('duplicate-node', `Two nodes are named "${node.id}".`, { node: node.id });
  }
  if (index.edges.size === graph.edges.length) return;
  for (const edge of graph.edges) {
    if (index.edges.get(getEdgeKey(edge)) === edge) continue;
    yield createProblem(
      'duplicate-edge',
      `${formatEdgeName(edge)} is defined twice with the relation ${edge.relation}.`,
      {
        edge,
      },
    );
  }
}

function* checkEdgeEndpoints(graph: Graph): Generator<Problem> {
  const { nodes } = getGraphIndex(graph);
  for (const edge of graph.edges) {
    for (const id of new Set([edge.source, edge.target])) {
      if (nodes.has(id)) continue;
      yield createProblem('missing-node', `${formatEdgeName(edge)} names "${id}", which is not a node.`, {
        edge,
      });
    }
  }
}

function* checkReachability(graph: Graph): Generator<Problem> {
  const index = getGraphIndex(graph);
  if (index.entry === null) {
    yield createProblem(
      'missing-start',
      `The graph has no "${START}" node. Add one, or give the entry node that id.`,
    );
    return;
  }
  const reached = findReachableNodes([index.entry], (id) => index.getOutgoing(id).map((edge) => edge.target));
  for (const id of index.nodes.keys()) {
    if (reached.has(id)) continue;
    yield createProblem('unreachable', `No path leads from ${index.entry} to "${id}".`, { node: id });
  }
}

function* checkExits(graph: Graph): Generator<Problem> {
  const index = getGraphIndex(graph);
  const ids = [...index.nodes.keys()];
  const terminals = ids.filter((id) => index.getOutgoing(id).length === 0);
  const canEnd = findReachableNodes(terminals, (id) => index.getIncoming(id).map((edge) => edge.source));
  for (const id of ids) {
    if (canEnd.has(id)) continue;
    yield createProblem('no-exit', `No path from "${id}" reaches a node where the procedure ends.`, {
      node: id,
    });
  }
}

function* checkMatches(graph: Graph): Generator<Problem> {
  for (const { id, matches = [] } of graph.nodes) {
    for (const name of matches) {
      const error = findPatternError(name);
      if (error)
        yield createProblem('malformed-pattern', `In the matches of "${id}", ${error}`, { node: id });
      const owner = findEntryOwner(graph, name);
      if (error || owner === id) continue;
      yield createProblem('ambiguous-match', `"${name}" locates at "${owner}", never at "${id}".`, {
        node: id,
      });
    }
  }
}

/** The node at which the calls that match a `matches` entry locate, unless a more specific pattern takes them. */
export function findEntryOwner(graph: Graph, entry: string): string | undefined {
  const tool = parseCallPattern(entry)?.tool;
  if (tool === undefined) return matchAction(graph, entry)?.node;
  return listToolPatterns(graph, tool).find(({ pattern }) => entryContains(pattern, entry))?.node;
}

function* checkEmptyTexts(graph: Graph): Generator<Problem> {
  for (const edge of graph.edges) {
    if (hasText(edge)) continue;
    yield createProblem('empty-text', `${formatEdgeName(edge)} has no condition, guidance or pitfalls.`, {
      edge,
    });
  }
}
