import { SPLITS, type Split, TASK_FIELDS, type TaskField, toText, truncateText } from '@procgraph/core';
import { createFileError } from '../document.ts';
import { isBlank, normalizeName, readAsWritten } from '../fields.ts';
import { parseId, type Row, readRecords } from '../records.ts';
import type { TextSource } from '../text-chunks.ts';
import { COLUMN_ALIASES, resolveColumns, type TaskColumns } from './columns.ts';
import { deriveId } from './derive-id.ts';
import { convertHotpotQaRecord, getHotpotQaRows } from './hotpotqa.ts';
import { convertPromptfooTest, getPromptfooTests } from './promptfoo.ts';

const MAX_PREVIEW_COLUMNS = 200;
const MAX_EXAMPLE_LENGTH = 200;

/** A task that may not have been given a split yet. */
export interface TaskDraft {
  id: string;
  input: unknown;
  expected?: unknown;
  split?: Split;
  [field: string]: unknown;
}

const SPLIT_ALIASES = new Map<string, Split>([
  ...SPLITS.map((split) => [split, split] as const),
  ...['dev', 'development', 'val', 'valid', 'validate'].map((name) => [name, 'validation'] as const),
  ['training', 'train'],
  ['testing', 'test'],
]);

export interface TaskRecord {
  task: TaskDraft;
  /** The position in the file, such as `line 3`. */
  location: string;
  columns: TaskColumns;
}

export interface TaskPreview {
  recordCount: number;
  /** The file's columns, each with its first value that is not blank. */
  examples: { column: string; value: string }[];
  /** The mapping that an import uses by default. */
  columns: TaskColumns;
}

/** Streams the tasks of a file. `chosen` overrides the default column of a field. Duplicate ids are left to the caller. */
export async function* readTasks(
  source: TextSource,
  fileName: string,
  chosen: Partial<TaskColumns> = {},
): AsyncGenerator<TaskRecord> {
  const missing = new Set(TASK_FIELDS.filter((field) => chosen[field]));
  let mapping: { signature: string; columns: TaskColumns } | undefined;
  for await (const row of readRows(source, fileName, chosen)) {
    const keys = Object.keys(row.record);
    // Most files have the same keys in every record.
    const signature = keys.join('\n');
    if (mapping?.signature !== signature) mapping = { signature, columns: resolveColumns(keys, chosen) };
    const { columns } = mapping;
    for (const field of missing) if (columns[field]) missing.delete(field);
    yield { task: parseTask(row, columns, fileName), location: row.location, columns };
  }
  const [field] = missing;
  if (field)
    throw createFileError(fileName, null, `There is no column "${chosen[field]}" to read "${field}" from.`);
}

export async function previewTasks(source: TextSource, fileName: string): Promise<TaskPreview> {
  const examples = new Map<string, string>();
  let recordCount = 0;
  for await (const { record } of readRows(source, fileName, {})) {
    recordCount++;
    for (const column of Object.keys(record)) {
      if (examples.get(column) || examples.size === MAX_PREVIEW_COLUMNS) continue;
      examples.set(column, truncateText(toText(readAsWritten(record, column)).trim(), MAX_EXAMPLE_LENGTH));
    }
  }
  return {
    recordCount,
    examples: [...examples].map(([column, value]) => ({ column, value })),
    columns: resolveColumns([...examples.keys()], {}),
  };
}

async function* readRows(
  source: TextSource,
  fileName: string,
  chosen: Partial<TaskColumns>,
): AsyncGenerator<Row> {
  const rows = readRecords(source, fileName, {
    columns: { input: chosen.input ? [chosen.input] : COLUMN_ALIASES.input },
    acceptsAnyHeader: true,
    getRecordList: (document) =>
      document.tasks ??
      document.data ??
      getPromptfooTests(document, fileName) ??
      getHotpotQaRows(document) ?? [document],
  });
  let isEmpty = true;
  for await (const row of rows) {
    isEmpty = false;
    for (const record of convertPromptfooTest(row, fileName))
      yield { location: row.location, record: convertHotpotQaRecord(record) };
  }
  if (isEmpty) throw createFileError(fileName, null, 'The file holds no tasks.');
}

function parseTask({ location, record }: Row, columns: TaskColumns, fileName: string): TaskDraft {
  const readField = (field: TaskField): unknown =>
    columns[field] ? readAsWritten(record, columns[field]) : undefined;
  const [id, input, expected, split, group] = TASK_FIELDS.map(readField);
  if (isBlank(input)) {
    const names = truncateText(Object.keys(record).join(', '), 300);
    const advice = columns.input
      ? ''
      : ` Choose its column with --column input=NAME. The columns are: ${names}.`;
    throw createFileError(fileName, location, `The task has no "input".${advice}`);
  }
  const mapped = new Set(Object.values(columns).filter(Boolean));
  const extraFields = Object.entries(record)
    .filter(([key]) => !mapped.has(key))
    // A column that is named like a field but not mapped to it must not become that field.
    .map(([key, value]) => [TASK_FIELDS.some((field) => field === key) ? `original_${key}` : key, value]);
  return {
    id: isBlank(id) ? deriveId(input) : parseId(id, fileName, location),
    input,
    ...(expected !== undefined && expected !== '' && { expected }),
    ...(!isBlank(split) && { split: parseSplit(toText(split), fileName, location) }),
    ...(!isBlank(group) && { group }),
    ...Object.fromEntries(extraFields),
  };
}

function parseSplit(name: string, fileName: string, location: string): Split {
  const split = SPLIT_ALIASES.get(normalizeName(name));
  if (!split)
    throw createFileError(fileName, location, `The split "${name}" is not one of ${SPLITS.join(', ')}.`);
  return split;
}
