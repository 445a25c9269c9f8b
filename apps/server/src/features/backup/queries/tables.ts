import type { Db } from '../../../platform/db/database.ts';

/** Tables that describe the database and belong to no project. The search index is rebuilt from the episodes. */
const DATABASE_LOCAL_TABLES = ['changes', 'imports', 'import_updates', 'sessions'];
/** Copied first, since other tables have foreign keys to them. */
const PARENT_TABLES = ['projects', 'versions', 'runs', 'candidates', 'episodes'];

/** The columns of each table that holds projects' data. Read from the schema, so that a new table cannot be missed. */
export function listProjectTables(db: Db): Map<string, string[]> {
  const listNames = (sql: string, ...values: string[]): string[] =>
    db.all<{ name: string }>(sql, ...values).map(({ name }) => name);
  const tables = listNames(
    "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name",
  ).filter((name) => !DATABASE_LOCAL_TABLES.includes(name));
  return new Map(
    [...new Set([...PARENT_TABLES, ...tables])].map((table) => [
      table,
      listNames("SELECT name FROM pragma_table_info(?, 'main')", table),
    ]),
  );
}

/** The SQL condition that selects the rows of project `@from` in a table of the attached database `source`. */
export function buildProjectFilter(table: string, columns: readonly string[]): string {
  if (table === 'projects') return 'id = @from';
  if (columns.includes('project')) return 'project = @from';
  const parent = ['episode', 'run', 'candidate'].find((column) => columns.includes(column));
  if (!parent) throw new Error(`The table ${table} has no column that ties it to a project.`);
  return `${parent} IN (SELECT id FROM source.${parent}s WHERE project = @from)`;
}
