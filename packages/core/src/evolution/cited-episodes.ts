// A rationale is free text from a model, which cites episodes as in "episodes 12 and 40".
const CITATION = /\bepisodes?\s+#?\d+(?:(?:\s*(?:,|&|\/|and|or|vs\.?|versus|with))+\s*#?\d+(?![\d.]*%))*/gi;

export function listCitedEpisodeIds(rationale: string): number[] {
  return [...new Set(rationale.match(CITATION)?.join(' ').match(/\d+/g)?.map(Number))];
}

export function replaceCitedEpisodeIds(rationale: string, replace: (id: number) => number): string {
  return rationale.replace(CITATION, (citation) =>
    citation.replace(/\d+/g, (id) => String(replace(Number(id)))),
  );
}
