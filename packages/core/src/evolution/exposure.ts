import { diffGraphs, type Graph } from '../graph/index.ts';
import { buildGuidanceContext, type GuidanceMode } from '../guidance/index.ts';

/**
 * Whether an agent that was guided at `guidedNodes` under `candidate` would have been told anything else under
 * `retained`. A null node is a miss, at which the whole graph is served.
 */
export function isChangeServed(
  retained: Graph,
  candidate: Graph,
  guidedNodes: Iterable<string | null>,
  mode: GuidanceMode,
): boolean {
  const changedNodes = new Set(
    diffGraphs(retained, candidate).flatMap(({ kind, key }) => (kind === 'node' ? [key] : [])),
  );
  return [...guidedNodes].some((node) => {
    // A changed node may have been located through new `matches`, and a miss may be due to removed ones.
    if (node === null ? changedNodes.size > 0 : changedNodes.has(node)) return true;
    const renderText = (graph: Graph): string =>
      buildGuidanceContext(graph, { node, match: node === null ? 'miss' : 'exact' }, mode).text;
    return renderText(retained) !== renderText(candidate);
  });
}
