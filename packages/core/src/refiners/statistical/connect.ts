import type { RefinerInput } from '../../evolution/refiner.ts';
import { editGraph } from '../../graph/apply.ts';
import type { EditSet } from '../../graph/edits.ts';
import {
  type EdgeRef,
  END,
  formatEdgeName,
  type Graph,
  type GraphEdge,
  type GraphNode,
  getEdgeKey,
  hasText,
  makeEdge,
  START,
  toEdgeRef,
} from '../../graph/graph.ts';
import { getGraphIndex } from '../../graph/graph-index.ts';
import { findReachableNodes, getShortestPath } from '../../graph/reachability.ts';
import { type Choice, getEndNode } from './choices.ts';
import { describeAction, formatSentence } from './wording.ts';

/** The steps that the better episodes took from each node, the commonest first. */
export type Routes = ReadonlyMap<string, readonly string[]>;

/** Steps with a lower share of a node's choices are not part of a route. */
const MIN_SHARE = 0.15;

export function computeRoutes(choices: readonly Choice[], end: string): Routes {
  const routes = new Map<string, string[]>();
  for (const [source, nodeChoices] of Map.groupBy(choices, (choice) => choice.source)) {
    const common = [...Map.groupBy(nodeChoices, ({ target }) => target)]
      .filter(([, targetChoices]) => targetChoices.length >= MIN_SHARE * nodeChoices.length)
      .sort(([, a], [, b]) => b.length - a.length);
    routes.set(
      source,
      common.map(([target]) => target),
    );
  }
  const lastSteps = new Map(choices.map(({ episode, target }) => [episode, target]));
  for (const last of new Set(lastSteps.values())) {
    if (last !== end) routes.set(last, [...(routes.get(last) ?? []), end]);
  }
  return routes;
}

/** Completes edge edits with the nodes they name, and with paths from the entry and to the end along `routes`. */
export function connectEdits(input: RefinerInput, edits: EditSet, routes: Routes): EditSet {
  const { graph } = input;
  const [entry, end] = [getGraphIndex(graph).entry ?? START, getEndNode(graph)];
  const edges = [...edits.add_edges];
  const deleted = new Set(edits.delete_edges.map(formatEdgeName));
  const getRouteTargets = (source: string): string[] =>
    (routes.get(source) ?? []).filter((target) => !deleted.has(formatEdgeName({ source, target })));

  const addPath = (from: string, to: string): void => {
    const { getOutgoing } = getGraphIndex(editGraph(graph, { ...edits, add_edges: edges }));
    const getGraphTargets = (id: string): string[] => getOutgoing(id).map(({ target }) => target);
    const joined = findReachableNodes([from], getGraphTargets).keys();
    const path = getShortestPath(
      findReachableNodes(joined, (id) => [...getGraphTargets(id), ...getRouteTargets(id)]),
      to,
    );
    for (const [index, target] of path.entries()) {
      const source = path[index - 1];
      if (source !== undefined && !getGraphTargets(source).includes(target))
        edges.push(createRouteEdge(graph, source, target));
    }
  };
  for (const { source } of edits.add_edges) addPath(entry, source);
  for (const { target } of edits.add_edges) addPath(target, end);

  const replaced = edges.some(({ source, target }) => source === entry && target !== end);
  return {
    ...edits,
    add_nodes: createMissingNodes(input, edges),
    add_edges: edges,
    delete_edges: [...edits.delete_edges, ...(replaced ? findPlaceholderEdges(input, entry, end) : [])],
  };
}

function createRouteEdge(graph: Graph, source: string, target: string): GraphEdge {
  return target === getEndNode(graph)
    ? makeEdge(source, target, { condition: 'Nothing remains to be done' })
    : makeEdge(source, target, {
        guidance: formatSentence(`good runs often ${describeAction(graph, target)} next`),
      });
}

/** The minimal graph's bare `Start → End`, which beside a real first step would read as "or give up". */
function findPlaceholderEdges({ graph, policy }: RefinerInput, entry: string, end: string): EdgeRef[] {
  const locked = new Set(policy.lockedEdges.map(getEdgeKey));
  return getGraphIndex(graph)
    .getOutgoing(entry)
    .filter((edge) => edge.target === end && !hasText(edge) && !locked.has(getEdgeKey(edge)))
    .map(toEdgeRef);
}

function createMissingNodes({ graph, tools }: RefinerInput, edges: readonly GraphEdge[]): GraphNode[] {
  return [...new Set(edges.flatMap(({ source, target }) => [source, target]))]
    .filter((id) => !getGraphIndex(graph).nodes.has(id))
    .map((id) => ({
      id,
      type: id === END ? 'STATE' : 'ACTION',
      description: tools.find(({ name }) => name === id)?.description.split(/\.\s|\.$|\n/)[0] ?? '',
    }));
}
