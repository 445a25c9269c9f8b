import { type LocatableStep, RESPOND, type ScoredSteps } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';

/**
 * A path is an episode's actions as a short string, which SQL can filter and group by. A tool is one character,
 * from the project's own alphabet, and these marks are the rest.
 */
export const PATH_MARKERS = { start: '<', reply: '.', parallel: '+', end: '>' } as const;

/** ASCII letters come first, since they keep the strings of most projects at a byte a step. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const FIRST_NON_ASCII = 0xa0;
const FIRST_SURROGATE = 0xd800;
const FIRST_ASTRAL = 0x10000;

/** Far above the number of any stored tool, so that the letters of pattern nodes stay the same as tools are added. */
const FIRST_PATTERN_NUMBER = 1_000_000;

export function getPatternLetter(patternNodeIndex: number): string {
  return getLetter(FIRST_PATTERN_NUMBER + patternNodeIndex);
}

function getLetter(number: number): string {
  const codePoint = FIRST_NON_ASCII + number - LETTERS.length;
  return (
    LETTERS[number] ??
    String.fromCodePoint(codePoint < FIRST_SURROGATE ? codePoint : codePoint - FIRST_SURROGATE + FIRST_ASTRAL)
  );
}

/** Must run in a transaction, because it assigns letters to new tools. */
export function encodePath(
  db: Db,
  project: string,
  steps: readonly LocatableStep[],
  finished: boolean,
): string {
  const letters = new Map<string, string>([[RESPOND, PATH_MARKERS.reply]]);
  let path: string = PATH_MARKERS.start;
  for (const { action, parallel } of steps) {
    const letter = letters.getOrInsertComputed(action, () => getLetter(getActionNumber(db, project, action)));
    path += parallel && path !== PATH_MARKERS.start ? PATH_MARKERS.parallel + letter : letter;
  }
  return finished ? path + PATH_MARKERS.end : path;
}

function getActionNumber(db: Db, project: string, name: string): number {
  const selectSql = 'SELECT number FROM actions WHERE project = @project AND name = @name';
  const insertSql = `INSERT INTO actions SELECT @project, @name, coalesce(max(number) + 1, 0) FROM actions
    WHERE project = @project RETURNING number`;
  const row = db.get(selectSql, { project, name }) ?? db.get(insertSql, { project, name });
  return (row as { number: number }).number;
}

/** The tools that the project's episodes have called. */
export function listCalledTools(db: Db, project: string): string[] {
  const sql = 'SELECT name FROM actions WHERE project = ? ORDER BY number';
  return db.all<{ name: string }>(sql, project).map(({ name }) => name);
}

/** The offset after the decision that starts at `from`: a letter or marker, with the letters parallel to it. */
export function findDecisionEnd(path: string, from: number): number {
  for (let end = from; ; end++) {
    end += (path.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
    if (path[end] !== PATH_MARKERS.parallel) return end;
  }
}

/** Decodes the paths of one project. */
export class Alphabet {
  /** The action of each letter, including the reply marker. */
  readonly actions: ReadonlyMap<string, string>;
  readonly #sequential = new Map<string, LocatableStep>();
  readonly #parallel = new Map<string, LocatableStep>();

  /** `patternNodes` are the node ids that `getPatternLetter` numbers. */
  constructor(db: Db, project: string, patternNodes: readonly string[] = []) {
    const rows = db.all<{ name: string; number: number }>(
      'SELECT name, number FROM actions WHERE project = ?',
      project,
    );
    this.actions = new Map([
      ...rows.map(({ name, number }) => [getLetter(number), name] as const),
      ...patternNodes.map((id, index) => [getPatternLetter(index), id] as const),
      [PATH_MARKERS.reply, RESPOND],
    ]);
    for (const [letter, action] of this.actions) {
      this.#sequential.set(letter, { action, parallel: false });
      this.#parallel.set(letter, { action, parallel: true });
    }
  }

  findLetters(predicate: (action: string) => boolean): string {
    return [...this.actions].flatMap(([letter, action]) => (predicate(action) ? letter : [])).join('');
  }

  decode(path: string): Pick<ScoredSteps, 'steps' | 'unfinished'> {
    const steps: LocatableStep[] = [];
    let stepsByLetter = this.#sequential;
    for (const character of path) {
      const step = stepsByLetter.get(character);
      if (step) steps.push(step);
      stepsByLetter = character === PATH_MARKERS.parallel ? this.#parallel : this.#sequential;
    }
    return { steps, unfinished: !path.endsWith(PATH_MARKERS.end) };
  }
}
