import type { Step } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';

/** Scripts written without spaces. Each character is indexed as a word, and a search for several is a phrase. */
const UNSPACED = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\u{20000}-\u{2ffff}]/gu;
/** Results are often JSON, whose escapes would hide the word that they spell or precede. */
const JSON_ESCAPE = /\\(?:u([\da-fA-F]{4})|[nrt])/g;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
/** A shorter prefix would match nearly every word, slowly. */
const PREFIX_SEARCHABLE = /[\p{L}\p{N}]{3}$/u;

type SearchableEpisode = { task: string; steps: readonly Step[] } & Partial<
  Record<'externalId' | 'taskId' | 'output' | 'failure', string | null>
>;

/** Guidance is left out: it is the graph's text, and would match in every episode. */
export function indexWords(db: Db, id: number, episode: SearchableEpisode): void {
  const { externalId, taskId, task, output, failure, steps } = episode;
  const texts = [externalId, taskId, task, output, failure];
  for (const step of steps) texts.push(step.action, step.thought, step.input, step.observation, step.error);
  db.run(
    'INSERT OR REPLACE INTO episode_words (rowid, text) VALUES (?, ?)',
    id,
    texts.map((text) => normalizeSearchText(text ?? '')).join('\n'),
  );
}

/** An FTS5 query for every word and "quoted phrase", in which nothing the user typed is an operator. */
export function buildSearchQuery(search: string): string {
  const terms = [...search.matchAll(/"([^"]*)"|[^\s"]+/g)].flatMap(([token, phrase]) => {
    const words = normalizeSearchText(phrase ?? token).replace(/["\0]/g, ' ');
    if (!WORD_CHARACTER.test(words)) return [];
    return phrase === undefined && PREFIX_SEARCHABLE.test(words) ? `"${words}"*` : `"${words}"`;
  });
  return terms.join(' ') || '""';
}

function normalizeSearchText(text: string): string {
  // `includes` is many times as fast as the regex, and most texts have no escape.
  const unescaped = text.includes('\\') ? text.replace(JSON_ESCAPE, decodeEscape) : text;
  return unescaped.replace(UNSPACED, ' $& ');
}

function decodeEscape(_escape: string, hex?: string): string {
  return hex ? String.fromCharCode(Number.parseInt(hex, 16)) : ' ';
}
