import { listCitedEpisodeIds } from '@procgraph/core';

export interface RationalePassage<Episode> {
  text: string;
  cited: Episode[];
}

/** Splits `rationale` into lines, each with the `episodes` that it cites by id, as in "episodes 12 and 40". */
export function findCitations<Episode extends { id: number }>(
  rationale: string,
  episodes: readonly Episode[],
): RationalePassage<Episode>[] {
  const episodesById = new Map(episodes.map((episode) => [episode.id, episode]));
  const lines = new Set(rationale.split('\n').filter((line) => line.trim()));
  return [...lines].map((text) => ({
    text,
    cited: listCitedEpisodeIds(text).flatMap((id) => episodesById.get(id) ?? []),
  }));
}
