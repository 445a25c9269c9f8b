import type { Decorations, EdgeDecoration } from '../decorations/decorations.ts';
import type { SceneEdge } from '../scene.ts';

/** At a high-degree node of a dense graph, more cards than this would cover the edges. */
const MAX_FEATURED_COUNT = 16;

/**
 * The keys of the edges whose cards show at low zoom and in a dense graph too, most important first: the selected
 * edge, highlighted and changed edges, and with `includeAdjacent`, those before and after the selected edge.
 */
export function selectFeaturedEdges(
  edges: ReadonlyMap<string, SceneEdge>,
  decorations: Decorations,
  selectedKey: string | undefined,
  includeAdjacent: boolean,
): string[] {
  const selected = includeAdjacent && selectedKey !== undefined ? edges.get(selectedKey)?.ends : undefined;
  const getRank = ({ key, ends }: SceneEdge): number => {
    const { emphasis, change, card }: EdgeDecoration = decorations.edges?.get(key) ?? {};
    return [
      key === selectedKey,
      emphasis === 'hop1' || card,
      change,
      emphasis === 'through',
      emphasis === 'hop2',
      ends.source === selected?.target,
      ends.target === selected?.source,
    ].findIndex(Boolean);
  };
  return Array.from(edges.values(), (item) => ({ item, rank: getRank(item) }))
    .filter(({ item, rank }) => item.edge && rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }, index) => (item.route.cardSlot || index < MAX_FEATURED_COUNT ? item.key : null))
    .filter((key) => key !== null);
}
