import { stringify } from 'csv-stringify/browser/esm/sync';

/** A cell that a spreadsheet would run as a formula gets a leading apostrophe, and so stays text. */
export function writeCsv(rows: readonly object[], columns?: readonly string[]): string {
  const names = columns ?? [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const cells = rows.map((row) => {
    const values = new Map(Object.entries(row));
    return names.map((name) => values.get(name));
  });
  return stringify([names, ...cells], {
    escape_formulas: true,
    // Where spreadsheets split on semicolons or tabs, an unquoted one would start a new, unescaped cell.
    quoted_match: /[;\t]/,
    cast: { boolean: String },
  });
}
