import { toText, truncateText, UserError } from '@procgraph/core';
import { createFileError } from '../document.ts';
import { FieldReader, findName, isBlank } from '../fields.ts';
import { parseId, type RecordShape, type Row, readRecords } from '../records.ts';
import { createScaler, type Scale, UNIT_SCALE } from '../scale.ts';

export interface Score {
  id: string;
  score: number;
}

/** `scaled` is false for a pass, a fail or a percentage, which mean the same on any scale. */
interface RawScore {
  id: string;
  location: string;
  value: number;
  scaled: boolean;
}

// Tracing tools give each score an `id` of its own, so the more specific names come first.
const ID = ['episode_id', 'episode', 'trace_id', 'external_id', 'id', 'run_id', 'task_id'];
const SCORE = ['score', 'reward', 'value', 'rating', 'success'];
const UNSCORED = /^(#?n\/?a|nan|null|none|-)$/i;
const FOOTER = /^((grand )?totals?|sum|average|mean):?$/i;
const PASS = /^(true|yes|pass(ed)?)$/i;
const FAIL = /^(false|no|fail(ed)?)$/i;
const NUMBER = /^([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?)\s*(%?)$/i;
const THOUSANDS_OR_DECIMALS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

const SHAPE: RecordShape = {
  columns: { id: ID, score: SCORE },
  getRecordList: (document) => {
    if (findName(Object.keys(document), SCORE)) return [document];
    const list = document.scores ?? document.data;
    return list ?? Object.entries(document).map(([id, score]) => ({ id, score }));
  },
};

/** Scores in [0, 1] by id. A row with no score is left out: it is unscored, not a zero. */
export async function readScores(
  text: string,
  fileName: string,
  options: { scale?: Scale } = {},
): Promise<Score[]> {
  const rawScores = (await Array.fromAsync(readRecords(text, fileName, SHAPE))).flatMap(
    (row) => parseRawScore(row, fileName) ?? [],
  );
  if (FOOTER.test(rawScores.at(-1)?.id ?? '')) rawScores.pop();
  if (rawScores.length === 0) throw createFileError(fileName, null, 'No row has a score.');
  const { min, max } = options.scale ?? requireUnitScale(rawScores, fileName);
  const toScore = createScaler({ min, max });

  const scores = new Map<string, number>();
  for (const { id, location, value, scaled } of rawScores) {
    const score = scaled ? toScore(value) : value;
    if (!(score >= 0 && score <= 1)) {
      throw createFileError(
        fileName,
        location,
        `The score is outside the scale of ${scaled ? `${min} to ${max}` : '0% to 100%'}.`,
      );
    }
    if ((scores.get(id) ?? score) !== score) {
      throw createFileError(
        fileName,
        location,
        `"${id}" already has another score. Keep one row for each id.`,
      );
    }
    scores.set(id, score);
  }
  return [...scores].map(([id, score]) => ({ id, score }));
}

function requireUnitScale(rawScores: readonly RawScore[], fileName: string): Scale {
  const values = rawScores.filter(({ scaled }) => scaled).map(({ value }) => value);
  const min = values.reduce((a, b) => Math.min(a, b), Infinity);
  const max = values.reduce((a, b) => Math.max(a, b), -Infinity);
  if (min >= 0 && max <= 1) return UNIT_SCALE;
  const message = `${fileName}: The scores run from ${min} to ${max}, outside 0 to 1. Say which scale they are on.`;
  throw new UserError('invalid', message, { needs: 'scale', min, max });
}

function parseRawScore({ location, record }: Row, fileName: string): RawScore | null {
  const fields = new FieldReader(record);
  const [rawId, rawScore] = [fields.takeAsWritten(...ID), fields.take(...SCORE)];
  const cell = toText(rawScore).trim();
  if (cell === '' || UNSCORED.test(cell)) return null;
  if (isBlank(rawId)) throw createFileError(fileName, location, 'The score has no id.');

  const id = parseId(rawId, fileName, location);
  if (PASS.test(cell) || FAIL.test(cell))
    return { id, location, value: Number(PASS.test(cell)), scaled: false };
  if (THOUSANDS_OR_DECIMALS.test(cell)) {
    throw createFileError(
      fileName,
      location,
      `The comma in "${cell}" could mark thousands or decimals. Use a decimal point.`,
    );
  }
  const [, digits, percent] = NUMBER.exec(cell) ?? [];
  if (!digits)
    throw createFileError(fileName, location, `The score "${truncateText(cell, 40)}" is not a number.`);
  return { id, location, value: Number(digits.replace(',', '.')) / (percent ? 100 : 1), scaled: !percent };
}
