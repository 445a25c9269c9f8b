import { formatCount, toText, truncateText } from '@procgraph/core';
import { createFileError } from '../document.ts';
import { isBlank, isRecord, readAsWritten } from '../fields.ts';
import type { Row } from '../records.ts';
import { deriveId } from './derive-id.ts';

/** Assertions whose value is a correct answer or part of one, in order of priority. */
const ANSWER_TYPES = ['equals', 'contains', 'icontains', 'starts-with', 'similar', 'factuality'];
const MAX_COMBINATIONS = 10_000;
const CSV_ASSERTION_COLUMN = /^__expected\d*$/;
/** A cell such as `contains: yes` or `similar(0.8): yes`. Without a type, it is the exact answer. */
const CSV_ASSERTION = /^([a-z][\w-]*)(?:\([\d.]+\))?:\s*(.*)$|^(?:is|contains)-[a-z]+$/s;

/** The tests of a promptfoo configuration, with its default variables. A test with none gets the only prompt. */
export function getPromptfooTests(
  { tests, defaultTest, prompts }: Record<string, unknown>,
  fileName: string,
): unknown {
  const list = [tests ?? []].flat();
  const reference =
    list.find((test) => typeof test === 'string') ?? (isRecord(tests) ? tests.path : undefined);
  if (reference) {
    const cause = `"tests" refers to ${truncateText(toText(reference), 100)}. Import that file instead.`;
    throw createFileError(fileName, null, cause);
  }
  if (!Array.isArray(tests)) return tests;
  const defaults = isRecord(defaultTest) && isRecord(defaultTest.vars) && defaultTest.vars;
  const [prompt, ...otherPrompts] = [prompts].flat();
  const defaultOptions = isRecord(defaultTest) && isRecord(defaultTest.options) ? defaultTest.options : {};
  return tests.map((own) => {
    if (!isRecord(own) || 'input' in own) return own;
    const test: Record<string, unknown> = defaultOptions.disableVarExpansion
      ? { ...own, options: { disableVarExpansion: true, ...(isRecord(own.options) && own.options) } }
      : own;
    const vars = defaults ? { ...defaults, ...(isRecord(test.vars) && test.vars) } : test.vars;
    const hasVars = isRecord(vars) && Object.keys(vars).length > 0;
    if (!hasVars && prompt && otherPrompts.length === 0) return { ...test, vars: { prompt } };
    return vars === test.vars ? test : { ...test, vars };
  });
}

/** In promptfoo's CSV, the columns that start with `__` describe the test, and the others are its variables. */
function convertCsvRow(row: Record<string, unknown>): Record<string, unknown> {
  if (!Object.keys(row).some((name) => CSV_ASSERTION_COLUMN.test(name))) return row;
  const { vars = [], rest = [] } = Object.groupBy(Object.entries(row), ([name]) =>
    name.startsWith('__') ? 'rest' : 'vars',
  );
  const assert = rest.flatMap(([name, cell]) => {
    if (!CSV_ASSERTION_COLUMN.test(name) || isBlank(cell)) return [];
    const [match, type = match ?? 'equals', value = match ? undefined : cell] =
      CSV_ASSERTION.exec(toText(cell)) ?? [];
    return { type, value };
  });
  const others = rest.filter(([name]) => !CSV_ASSERTION_COLUMN.test(name));
  return { ...Object.fromEntries(others), vars: Object.fromEntries(vars), assert };
}

/**
 * Converts a promptfoo test to records with an `id`, an `input` and an `expected`: one for each combination of its
 * variables. Any other record is returned unchanged.
 */
export function convertPromptfooTest(
  { location, record: source }: Row,
  fileName: string,
): Record<string, unknown>[] {
  const record = convertCsvRow(source);
  const { vars, options } = record;
  if (!isRecord(vars) || 'input' in record) return [record];
  const isExpanded = !(isRecord(options) && options.disableVarExpansion);
  let combinations = [vars];
  for (const [name, value] of Object.entries(vars)) {
    if ([value].flat().some((each) => typeof each === 'string' && each.startsWith('file://')))
      throw createFileError(
        fileName,
        location,
        `The variable "${name}" refers to a file. Replace it with the file's text.`,
      );
    if (!isExpanded || !Array.isArray(value) || typeof value[0] !== 'string') continue;
    if (combinations.length * value.length > MAX_COMBINATIONS)
      throw createFileError(
        fileName,
        location,
        `Its variables have over ${formatCount(MAX_COMBINATIONS, 'combination')}.`,
      );
    combinations = combinations.flatMap((others) => value.map((item) => ({ ...others, [name]: item })));
  }
  return combinations.map((each) => addTaskFields({ ...record, vars: each }, each));
}

function addTaskFields(
  record: Record<string, unknown>,
  vars: Record<string, unknown>,
): Record<string, unknown> {
  const { assert } = record;
  const [name, ...otherNames] = Object.keys(vars);
  const assertions = Array.isArray(assert) ? assert.filter(isRecord) : [];
  const [answer] = ANSWER_TYPES.flatMap((type) => assertions.filter((assertion) => assertion.type === type));
  return {
    // Two tests may have the same variables and different assertions.
    id: deriveId(record),
    input: name !== undefined && otherNames.length === 0 ? readAsWritten(vars, name) : vars,
    ...(answer && { expected: readAsWritten(answer, 'value') }),
    ...record,
  };
}
