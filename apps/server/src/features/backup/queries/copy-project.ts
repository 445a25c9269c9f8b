import type { Db } from '../../../platform/db/database.ts';
import { ERASED_SUMMARY } from '../../projects/index.ts';
import { COLUMN_RENUMBERERS, type IdOffsets } from '../renumber.ts';
import { buildProjectFilter, listProjectTables } from './tables.ts';

export interface CopyOptions {
  from: string;
  to: string;
  /** Whether episode URLs stay valid in the copy. Only one project may own a URL. */
  keepsUrls?: boolean;
}

/** Runs `work` in one transaction, with `file` attached as `source`. */
export function withAttachedSource<Result>(db: Db, file: string, work: () => Result): Result {
  db.run('ATTACH ? AS source', file);
  try {
    return db.transaction(work);
  } finally {
    db.run('DETACH source');
  }
}

/** Copies a project from `source`. Runs, candidates and episodes keep their ids unless those are in use. */
export function copyProject(db: Db, { from, to, keepsUrls }: CopyOptions): void {
  const offsets = {
    run: computeIdOffset(db, 'runs', from),
    candidate: computeIdOffset(db, 'candidates', from),
    episode: computeIdOffset(db, 'episodes', from),
  };
  db.connection.function('renumber', (qualifiedColumn, text, training) =>
    typeof text === 'string'
      ? COLUMN_RENUMBERERS.get(String(qualifiedColumn))?.(text, offsets, String(training))
      : text,
  );
  restoreAuditText(db, { from, to }, offsets);
  const fixed = new Map([
    ['projects.id', '@to'],
    ['episodes.searchable', '0'],
    ['episodes.secretKey', keepsUrls ? 'secretKey' : 'NULL'],
    ['audit.id', 'NULL'],
  ]);
  for (const [table, columns] of listProjectTables(db)) {
    const values = columns.map(
      (column) => fixed.get(`${table}.${column}`) ?? buildColumnExpression(table, column, offsets),
    );
    const rows = `${buildProjectFilter(table, columns)} ${table === 'audit' ? `AND ${NOT_YET_IN_AUDIT_LOG}` : ''}`;
    db.run(
      `INSERT INTO main.${table} (${columns}) SELECT ${values} FROM source.${table} WHERE ${rows} ${buildOrderClause(db, table)}`,
      { from, to },
    );
  }
}

/** The audit log outlives its project, so a restored project may already have some of its entries. */
const NOT_YET_IN_AUDIT_LOG = 'at || action NOT IN (SELECT at || action FROM main.audit WHERE project = @to)';

/** Gives the entries that were erased with a deleted project their text back. */
function restoreAuditText(db: Db, names: CopyOptions, offsets: IdOffsets): void {
  const key = 'at, action, row_number() OVER (PARTITION BY at, action ORDER BY id) AS occurrence';
  const [summary, details] = ['summary', 'details'].map((column) =>
    buildColumnExpression('audit', column, offsets),
  );
  db.run(
    `WITH existing AS (SELECT id, ${key} FROM main.audit WHERE project = @to),
       original AS (SELECT ${summary} AS summary, ${details} AS details, ${key} FROM source.audit WHERE project = @from)
     UPDATE main.audit SET summary = original.summary, details = original.details
     FROM existing JOIN original USING (at, action, occurrence)
     WHERE audit.id = existing.id AND audit.summary = @erased`,
    { ...names, erased: ERASED_SUMMARY },
  );
}

function buildColumnExpression(table: string, column: string, offsets: IdOffsets): string {
  if (column === 'project') return '@to';
  const offset = new Map(Object.entries(offsets)).get(column === 'id' ? table.slice(0, -1) : column);
  if (offset) return `${column} + ${offset}`;
  const qualifiedColumn = `${table}.${column}`;
  return COLUMN_RENUMBERERS.has(qualifiedColumn) && Object.values(offsets).some(Boolean)
    ? `renumber('${qualifiedColumn}', ${column}, ${table === 'candidates' ? 'training' : 'NULL'})`
    : column;
}

function computeIdOffset(db: Db, table: string, project: string): number {
  const collisionQuery = `SELECT 1 FROM source.${table} AS theirs JOIN main.${table} USING (id) WHERE theirs.project = ?`;
  if (!db.get(collisionQuery, project)) return 0;
  return db.get<{ seq: number }>('SELECT seq FROM main.sqlite_sequence WHERE name = ?', table)?.seq ?? 0;
}

/** Some tables, such as `tasks`, are read in insertion order. */
function buildOrderClause(db: Db, table: string): string {
  const hasRowids = db.get(
    "SELECT 1 FROM pragma_table_list WHERE schema = 'main' AND name = ? AND NOT wr",
    table,
  );
  return hasRowids ? 'ORDER BY rowid' : '';
}

/** Includes deleted projects, which still have audit entries. */
export function listSourceProjectIds(db: Db): string[] {
  const sql = 'SELECT id FROM source.projects UNION SELECT project FROM source.audit';
  return db.all<{ id: string }>(sql).map(({ id }) => id);
}
