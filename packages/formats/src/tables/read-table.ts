import { pipeline, Readable } from 'node:stream';
import { formatMegabytes, getErrorMessage } from '@procgraph/core';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseSync } from 'csv-parse/sync';
import { createFileError } from '../document.ts';
import { findName, isBlank } from '../fields.ts';
import type { RecordShape, Row } from '../records.ts';
import { MAX_RECORD_LENGTH } from '../split-json.ts';

/** The accepted names of each required column. */
export type Columns = Record<string, readonly string[]>;

interface Line {
  number: number;
  cells: string[];
}

/** First, so that it wins a tie: in a table of one column, a comma is just text. */
const NO_SEPARATOR = '\u001f';
const SEPARATORS = [NO_SEPARATOR, ',', ';', '\t', '|'];
const MAX_LINES_ABOVE_HEADER = 50;
const PARSER_OPTIONS: Options = {
  bom: true,
  ltrim: true,
  relax_quotes: true,
  relax_column_count: true,
  max_record_size: MAX_RECORD_LENGTH,
};
const ERROR_CAUSES: Record<string, string> = {
  CSV_QUOTE_NOT_CLOSED: 'A quote is opened and never closed.',
  CSV_MAX_RECORD_SIZE: `The row is over the limit of ${formatMegabytes(MAX_RECORD_LENGTH)}, or a quote is never closed.`,
};

/** Streams a table as spreadsheets save it. `head` is the start of `chunks`, and holds the header. */
export async function* readTable(
  head: string,
  chunks: AsyncIterable<string>,
  fileName: string,
  shape: RecordShape,
): AsyncGenerator<Row> {
  const { number, names, separator } = findHeader(head, fileName, shape);
  for await (const line of parseLines(chunks, fileName, separator, number)) {
    const isHeader =
      line.number === number || names.every((name, index) => line.cells[index]?.trim() === name);
    if (!isHeader && !line.cells.every(isBlank)) yield toRow(line, names, fileName);
  }
}

/** The header is the first row that has all the `columns`. */
function findHeader(
  head: string,
  fileName: string,
  { columns, acceptsAnyHeader }: RecordShape,
): { number: number; names: string[]; separator: string } {
  const tables = SEPARATORS.map((separator) => {
    const top: Line[] = [];
    parseSync(head.slice(0, 100_000), {
      ...PARSER_OPTIONS,
      delimiter: separator,
      to: MAX_LINES_ABOVE_HEADER,
      skip_records_with_error: true,
      on_record: (cells, { lines }) => {
        top.push({ number: lines, cells });
        return cells;
      },
    });
    return top.map((line) => ({ ...line, separator }));
  });
  const findWidest = (isHeader: (line: Line) => boolean): (Line & { separator: string }) | undefined =>
    tables.flatMap((lines) => lines.find(isHeader) ?? []).sort((a, b) => b.cells.length - a.cells.length)[0];
  const hasColumns = ({ cells }: Line): boolean =>
    Object.values(columns).every((names) => findName(cells, names));
  const isWide = ({ cells }: Line): boolean => cells.filter((cell) => !isBlank(cell)).length > 1;
  // A title row may consist of a column's name, such as "Task".
  const header =
    findWidest((line) => hasColumns(line) && isWide(line)) ??
    findWidest(hasColumns) ??
    (acceptsAnyHeader ? (findWidest(isWide) ?? tables[0]?.[0]) : undefined);
  if (!header) {
    const expected = Object.keys(columns)
      .map((name) => `"${name}"`)
      .join(' and ');
    throw createFileError(fileName, null, `No header row names ${expected}.`);
  }

  const names = header.cells.map((name) => name.trim());
  const repeated = names.find(
    (name, at) => name !== '' && names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < at,
  );
  if (repeated)
    throw createFileError(fileName, `line ${header.number}`, `Two columns are named "${repeated}".`);

  return { ...header, names };
}

function toRow({ number, cells }: Line, names: readonly string[], fileName: string): Row {
  const location = `line ${number}`;
  if (!cells.slice(names.length).every(isBlank)) {
    const cause = `${cells.length} cells stand under ${names.length} columns. Quote text that holds the separator.`;
    throw createFileError(fileName, location, cause);
  }
  const entries = names
    .map((name, at) => ({ name, at, cell: cells[at] ?? '' }))
    .filter(({ name, cell }) => name !== '' || cell !== '')
    .map(({ name, at, cell }) => [name || `column ${at + 1}`, cell]);
  return { location, record: Object.fromEntries(entries) };
}

async function* parseLines(
  chunks: AsyncIterable<string>,
  fileName: string,
  delimiter: string,
  headerLine: number,
): AsyncGenerator<Line> {
  let lastLine = 0;
  const toLine = (cells: string[], { lines }: { lines: number }): Line | null => {
    lastLine = lines;
    return lines < headerLine ? null : { number: lines, cells };
  };
  const parser = parse({ ...PARSER_OPTIONS, delimiter, on_record: toLine as never });
  // An error in `chunks` destroys the parser, which then throws it.
  pipeline(Readable.from(chunks), parser, () => {});
  try {
    yield* parser;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw createFileError(
      fileName,
      `line ${lastLine + 1}`,
      ERROR_CAUSES[error.code] ?? getErrorMessage(error),
    );
  }
}
