import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { createTempDirectory } from '../../../testing/server.ts';

/** Returns a data directory with the project "sample", as the release of `format` wrote it. */
export function loadFormatFixture(format, extraSql = '') {
  const directory = createTempDirectory();
  const sql = readFileSync(new URL(`format-${format}.sql`, import.meta.url), 'utf8');
  // The fixture also writes the search index's shadow tables.
  new Sqlite(join(directory, 'procgraph.db'))
    .unsafeMode()
    .exec(`PRAGMA foreign_keys = OFF; BEGIN; ${sql} ${extraSql}; COMMIT`)
    .close();
  return directory;
}
