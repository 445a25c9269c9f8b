export type Row = Record<string, string | number | undefined>;

/** To three significant digits, or whole. What could not be measured is a dash. */
export function formatNumber(value: number): string {
  if (Number.isNaN(value)) return '–';
  return (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString('en-US');
}

function formatAgainstTarget(value: number, target: string, isMet: boolean): string {
  return Number.isNaN(value) ? '–' : `${formatNumber(value)} (${target}: ${isMet ? 'met' : 'MISSED'})`;
}

/** A figure with its target, if it has one. */
export function formatAtMost(value: number, maximum: number | undefined): string {
  return maximum === undefined
    ? formatNumber(value)
    : formatAgainstTarget(value, `≤ ${formatNumber(maximum)}`, value <= maximum);
}

export function formatAtLeast(value: number, minimum: number): string {
  return formatAgainstTarget(value, `≥ ${formatNumber(minimum)}`, value >= minimum);
}

/** Prints rows as a Markdown table, padded so that it reads in a terminal too. */
export function printTable(title: string, rows: readonly Row[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))].map((name) => {
    const values = rows.map((row) => row[name] ?? '');
    const cells = [name, ...values.map((value) => (typeof value === 'number' ? formatNumber(value) : value))];
    const width = Math.max(...cells.map(({ length }) => length));
    const isNumeric = values.some((value) => typeof value === 'number');
    return cells
      .map((cell) => (isNumeric ? cell.padStart(width) : cell.padEnd(width)))
      .toSpliced(1, 0, '-'.repeat(width));
  });
  const lines =
    columns[0]?.map((_, index) => `| ${columns.map((cells) => cells[index]).join(' | ')} |`) ?? [];
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}
