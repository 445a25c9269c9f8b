import type { Db } from './database.ts';

type Row = Record<string, unknown>;
type Column<T> = keyof T & string;

/** Maps records to the rows of a table whose columns are named like their fields. */
export class Table<T extends object> {
  readonly #name: string;
  readonly #json: ReadonlySet<string>;
  readonly #booleans: ReadonlySet<string>;

  constructor(name: string, { json = [], booleans = [] }: { json?: Column<T>[]; booleans?: Column<T>[] }) {
    this.#name = name;
    this.#json = new Set(json);
    this.#booleans = new Set(booleans);
  }

  /** Returns the new row's id. */
  insert(db: Db, record: T | Omit<T, 'id'>): number {
    const columns = Object.keys(record);
    const sql = `INSERT INTO ${this.#name} (${columns.join(', ')}) VALUES (${columns.map(() => '?').join(', ')})`;
    return Number(db.run(sql, ...this.#encode(record)).lastInsertRowid);
  }

  /** Sets the fields that are not undefined, on the rows whose columns equal `where`. */
  update(db: Db, where: Partial<T>, fields: Partial<T>): void {
    const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
    if (Object.keys(given).length === 0) return;
    const buildEqualities = (record: object): string[] =>
      Object.keys(record).map((column) => `${column} = ?`);
    const sql = `UPDATE ${this.#name} SET ${buildEqualities(given).join(', ')} WHERE ${buildEqualities(where).join(' AND ')}`;
    db.run(sql, ...this.#encode(given), ...this.#encode(where));
  }

  /** `clause` follows `FROM table`. Without `columns`, whole records are read. */
  select<C extends Column<T> = Column<T>>(
    db: Db,
    clause: string,
    values: unknown[],
    columns?: readonly C[],
  ): Pick<T, C>[] {
    const rows = db.all<Row>(`SELECT ${columns?.join(', ') ?? '*'} FROM ${this.#name} ${clause}`, ...values);
    return rows.map((row) => this.#decode(row) as Pick<T, C>);
  }

  #encode(record: object): unknown[] {
    return Object.entries(record).map(([column, value]: [string, unknown]) => {
      if (value === null || value === undefined) return null;
      if (this.#json.has(column)) return JSON.stringify(value);
      return this.#booleans.has(column) ? Number(value) : value;
    });
  }

  #decode(row: Row): Row {
    for (const [column, value] of Object.entries(row)) {
      if (typeof value === 'string' && this.#json.has(column)) row[column] = JSON.parse(value);
      else if (this.#booleans.has(column)) row[column] = value === 1;
    }
    return row;
  }
}
