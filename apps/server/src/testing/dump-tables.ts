import { listProjectTables } from '../features/backup/queries/tables.ts';

/** Every row of every table that holds projects' data, but for the audit log. */
export function dumpProjectTables(db) {
  const tables = [...listProjectTables(db).keys()].filter((table) => table !== 'audit');
  const dumpRows = (table) =>
    db
      .all(`SELECT * FROM ${table}`)
      // The search index is updated asynchronously.
      .map(({ searchable, ...row }) => JSON.stringify(row))
      .sort();
  return Object.fromEntries(tables.map((table) => [table, dumpRows(table)]));
}

export function listIntegrityErrors(db) {
  return [
    ...db.all('PRAGMA integrity_check').filter(({ integrity_check }) => integrity_check !== 'ok'),
    ...db.all('PRAGMA foreign_key_check'),
  ];
}
