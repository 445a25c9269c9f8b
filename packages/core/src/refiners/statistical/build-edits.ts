import { editGraph } from '../../graph/apply.ts';
import { listChangedEdgeFields } from '../../graph/diff.ts';
import { createEditSet, type EditSet } from '../../graph/edits.ts';
import { type Graph, type GraphEdge, getEdgeKey, makeEdge, toEdgeRef } from '../../graph/graph.ts';
import { getGraphIndex } from '../../graph/graph-index.ts';
import { getFeature, removeWarning, setFeature, setWarning } from './edge-notes.ts';
import type { Finding } from './findings.ts';
import { formatCondition, mergeFeatures, negateFeature } from './split-feature.ts';
import { describeAction, formatSentence, formatWarning } from './wording.ts';

/** The edit sets that act on a finding: first in full, then with additions only, for a policy that forbids more. */
export function buildEdits(graph: Graph, finding: Finding): EditSet[] {
  const encouraged = createEditSet({ add_edges: addBetterEdge(graph, finding) });
  const intermediateGraph = editGraph(graph, encouraged);
  const discouraged = restrictWorseEdges(intermediateGraph, finding);
  const retracted = removeWarnings(editGraph(intermediateGraph, discouraged), finding);
  const written = [...encouraged.add_edges, ...discouraged.add_edges, ...retracted];
  const latest = new Map(written.map((edge) => [getEdgeKey(edge), edge]));
  return [{ ...discouraged, add_edges: [...latest.values()] }, encouraged].filter(
    (edits) => edits.add_edges.length + edits.delete_edges.length > 0,
  );
}

/** Adds or rewords the edge to the better step. What a person wrote on it is kept. */
function addBetterEdge(graph: Graph, { source, feature, better, worse }: Finding): GraphEdge[] {
  if (better === null) return [];
  const [old] = findEdgesBetween(graph, source, better);
  const own = old ? getFeature(old) : null;
  const mergedFeature = feature && (mergeFeatures(feature, own) ?? feature);
  const edge = old && !own ? old : setFeature(old ?? makeEdge(source, better), mergedFeature);

  const guidance =
    edge.guidance || formatSentence(`${describeAction(graph, better)} now`, mergedFeature, edge.condition);
  const written = {
    ...(worse ? addWarning(graph, edge, { feature: mergedFeature, worse }) : edge),
    guidance,
  };
  return old && listChangedEdgeFields(old, written).length === 0 ? [] : [written];
}

/** Deletes an edge to the worse step if it is worse everywhere; otherwise narrows its condition. */
function restrictWorseEdges(graph: Graph, { source, feature, worse }: Finding): EditSet {
  if (worse === null) return createEditSet();
  const edges = findEdgesBetween(graph, source, worse);
  if (feature === null) return createEditSet({ delete_edges: edges.map(toEdgeRef) });

  const edits = createEditSet();
  for (const edge of edges) {
    const negatedFeature = edge.condition
      ? mergeFeatures(negateFeature(feature), getFeature(edge))
      : negateFeature(feature);
    const written = negatedFeature
      ? setFeature(edge, negatedFeature)
      : addWarning(graph, edge, { feature, worse });
    if (edge.condition === formatCondition(feature)) edits.delete_edges.push(toEdgeRef(edge));
    else if (listChangedEdgeFields(edge, written).length > 0) edits.add_edges.push(written);
  }
  return edits;
}

function addWarning(
  graph: Graph,
  edge: GraphEdge,
  { feature, worse }: Pick<Finding, 'feature'> & { worse: string },
): GraphEdge {
  return setWarning(edge, worse, formatSentence(formatWarning(graph, worse), feature, edge.condition));
}

/** Earlier rounds' warnings against the better step would contradict the advice for it. */
function removeWarnings(graph: Graph, { source, feature, better }: Finding): GraphEdge[] {
  if (better === null) return [];
  return getGraphIndex(graph)
    .getOutgoing(source)
    .filter(({ condition }) => feature === null || condition === formatCondition(feature))
    .flatMap((edge) => {
      const cleared = removeWarning(edge, better);
      return cleared === edge ? [] : [cleared];
    });
}

function findEdgesBetween(graph: Graph, source: string, target: string): GraphEdge[] {
  return getGraphIndex(graph)
    .getOutgoing(source)
    .filter((edge) => edge.target === target);
}
