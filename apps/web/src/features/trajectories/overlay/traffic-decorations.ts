import type { EpisodeAnalysis } from '@procgraph/api';
import {
  type Contrast,
  formatPercent,
  getDistanceFromZero,
  getEdgeKey,
  MIN_COMPARED_EPISODES,
  makeEdge,
  type Transition,
} from '@procgraph/core';
import type { Decorations, EdgeDecoration, Tone } from '../../../canvas/index.ts';
import { formatNumber } from '../../../ui/format.ts';

/** More ghost edges would obscure the graph. The others are listed in Findings, and drawn when selected. */
const MAX_DRAWN_GHOSTS = 5;

export function getGhostKey({ source, target }: Transition): string {
  return getEdgeKey(makeEdge(source, target));
}

/** Only a statistically significant difference gets a color. */
function getTone(contrast: Contrast): Tone {
  if (contrast.scored > 0 && contrast.scored < MIN_COMPARED_EPISODES) return 'muted';
  if (contrast.tooFew || getDistanceFromZero(contrast) <= 0) return 'neutral';
  return (contrast.difference ?? 0) > 0 ? 'good' : 'bad';
}

export function buildTrafficDecorations(
  analysis: EpisodeAnalysis,
  chosenEdge: string | undefined,
): Decorations {
  if (analysis.episodes === 0) return {};
  const ghosts = analysis.ghosts
    .map((ghost) => ({ ...ghost, key: getGhostKey(ghost) }))
    .filter(({ key }, rank) => rank < MAX_DRAWN_GHOSTS || key === chosenEdge);
  const edges = [...analysis.edges, ...ghosts];
  const maxEpisodeCount = edges.reduce((max, { episodes }) => Math.max(max, episodes), 1);
  const decorateEdge = (edge: Contrast): EdgeDecoration => {
    const { episodes, mean } = edge;
    if (episodes === 0) return { neverTaken: true, count: '0' };
    return {
      traffic: episodes / maxEpisodeCount,
      tone: getTone(edge),
      count:
        mean === null
          ? formatNumber(episodes)
          : `${formatNumber(episodes)} · ${formatPercent(Number(mean.toFixed(2)))}`,
    };
  };
  return {
    nodes: new Map(
      analysis.nodes.map(({ id, episodes }) => [
        id,
        { count: formatNumber(episodes), neverTaken: episodes === 0 },
      ]),
    ),
    edges: new Map(edges.map((edge) => [edge.key, decorateEdge(edge)])),
    ghosts: ghosts.map(({ source, target }) => makeEdge(source, target)),
  };
}
