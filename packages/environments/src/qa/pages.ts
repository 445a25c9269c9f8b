import { sum } from '@procgraph/core';

export interface Page {
  title: string;
  sentences: string[];
}

const TITLE_WEIGHT = 3;

/** The pages that share a word with the query, best first. Rare words count most, and a title more than a text. */
export function rankPages(pages: readonly Page[], query: string): Page[] {
  const queryWords = splitWords(query);
  const indexed = pages.map((page) => {
    const title = splitWords(page.title);
    return { page, title, all: new Set([...title, ...splitWords(page.sentences.join(' '))]) };
  });
  const computeIdf = (word: string): number =>
    Math.log(1 + pages.length / indexed.filter(({ all }) => all.has(word)).length);

  return indexed
    .map(({ page, title, all }) => {
      const found = queryWords.filter((word) => all.has(word));
      const inTitle = found.filter((word) => title.includes(word));
      const covered = inTitle.length / Math.max(1, title.length);
      const exact = covered === 1 && inTitle.length === queryWords.length;
      const score = sum(found.map(computeIdf)) + TITLE_WEIGHT * covered * sum(inTitle.map(computeIdf));
      return { page, score: exact ? Number.MAX_VALUE : score };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ page }) => page);
}

/** The sentences that have any of the keyword's words, those with the most first. */
export function findSentences({ sentences }: Page, keyword: string): string[] {
  const queryWords = splitWords(keyword);
  return sentences
    .map((sentence) => {
      const words = splitWords(sentence);
      return {
        sentence,
        hits: queryWords.filter((part) => words.some((word) => word.startsWith(part))).length,
      };
    })
    .filter(({ hits }) => hits > 0)
    .sort((a, b) => b.hits - a.hits)
    .map(({ sentence }) => sentence);
}

function splitWords(text: string): string[] {
  return [...new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu))];
}
