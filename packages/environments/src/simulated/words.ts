import { RESPOND } from '@procgraph/core';

const FILLER_WORDS = new Set(
  'a an the for to of is are was has have be it its this that and or their'.split(' '),
);
const REPLY_STEMS = listStems('respond reply replies answer stop finish end tell');

/** The word stems of `text`, so that "booking", "booked" and "books" are all "book". */
export function listStems(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [])
    .filter((word) => !FILLER_WORDS.has(word))
    .map((word) => word.replace(/(?<=...)(ing|ed|es|e|s)$/, '').replace(/([a-z])\1$/, '$1'));
}

export function hasPhrase(words: readonly string[], phrase: readonly string[]): boolean {
  return (
    phrase.length > 0 && words.some((_, index) => phrase.every((word, step) => words[index + step] === word))
  );
}

export type ActionFinder = (text: string) => string[];

/** Finds the actions that a text names: as `get_fare`, or in words as "getting the fare". */
export function createActionFinder(tools: readonly string[]): ActionFinder {
  const phrases = tools.map((tool) => ({ tool, phrase: listStems(tool) }));
  return (text) => {
    const words = listStems(text);
    const named = phrases.filter(({ phrase }) => hasPhrase(words, phrase)).map(({ tool }) => tool);
    return words.some((word) => REPLY_STEMS.includes(word)) ? [...named, RESPOND] : named;
  };
}
