import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createTempDirectory } from '../../testing/server.ts';
import { openDatabase } from './database.ts';

const SOURCE_DIRECTORY = join(import.meta.dirname, '../..');
/** Copies a project's rows between databases, whichever tables they are in. */
const PROJECT_COPIER = 'features/backup/queries/copy-project.ts';

it('each table is named in the SQL of exactly one feature or platform directory', () => {
  using db = openDatabase(createTempDirectory());
  const tables = db.all(
    "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND name NOT LIKE 'sqlite%'",
  );
  const sources = globSync('**/*.ts', {
    cwd: SOURCE_DIRECTORY,
    exclude: ['**/*.test.ts', '**/testing/**', PROJECT_COPIER],
  }).map((path) => ({
    owner: path.split('/').slice(0, 2).join('/'),
    text: readFileSync(join(SOURCE_DIRECTORY, path), 'utf8'),
  }));
  expect(tables.length).toBeGreaterThan(20);
  for (const { name } of tables) {
    const reference = new RegExp(`(FROM|JOIN|INTO|UPDATE) (main\\.)?${name}\\b|new Table<.*>\\('${name}'`);
    const owners = new Set(sources.filter(({ text }) => reference.test(text)).map(({ owner }) => owner));
    expect([...owners], name).toHaveLength(1);
  }
});
