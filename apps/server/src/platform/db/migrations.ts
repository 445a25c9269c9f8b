import { readdirSync, readFileSync } from 'node:fs';
import { UserError } from '@procgraph/core';
import type { Db } from './database.ts';
import { createForeignDatabaseError } from './storage-errors.ts';

const MIGRATION_DIRECTORY = new URL('./migrations/', import.meta.url);

/** The number that starts a file's name is the format that it belongs to. A released file is never edited. */
const MIGRATIONS = readdirSync(MIGRATION_DIRECTORY)
  .sort()
  .map((name) => ({ format: Number.parseInt(name, 10), url: new URL(name, MIGRATION_DIRECTORY) }));

export const FORMAT = Math.max(...MIGRATIONS.map(({ format }) => format));

/** Earlier formats left deleted text in free pages. */
const FIRST_SECURE_DELETE_FORMAT = 3;

function getFormat(db: Db): number {
  return Number(db.connection.pragma('user_version', { simple: true }));
}

/** Accepts an empty database. */
export function assertKnownFormat(db: Db): void {
  const tables = db.all<{ name: string }>('SELECT name FROM sqlite_schema').map(({ name }) => name);
  const format = getFormat(db);
  if (format > FORMAT) {
    const message = `${db.name} was written by a newer Procgraph (format ${format}; this one reads up to ${FORMAT}). Upgrade to open it.`;
    throw new UserError('conflict', message);
  }
  if (tables.length > 0 && !(format > 0 && tables.includes('versions')))
    throw createForeignDatabaseError(db.name);
}

export function migrateDatabase(db: Db): void {
  if (getFormat(db) === FORMAT) return;
  const previousFormat = db.transaction(() => {
    // Read again under the lock, since another process may have migrated meanwhile.
    const storedFormat = getFormat(db);
    for (const { format, url } of MIGRATIONS) {
      if (format > storedFormat) db.connection.exec(readFileSync(url, 'utf8'));
    }
    db.connection.pragma(`user_version = ${FORMAT}`);
    return storedFormat;
  });
  if (previousFormat > 0 && previousFormat < FIRST_SECURE_DELETE_FORMAT)
    db.connection.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
}
