import type { Step, Trajectory } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { hasProject } from '../../projects/index.ts';
import type { EpisodeRow } from './episodes.ts';
import { compressJson, decompressJson, readSteps } from './steps.ts';

export interface ImportRow {
  id: number;
  project: string;
  state: 'reading' | 'kept' | 'dropped';
  pid: number;
  touchedAt: number;
}

/** The project and the import whose episodes a new one is compared with. */
export interface ImportScope {
  project: string;
  stagedBy: number;
}

export type StoredCopy = Pick<EpisodeRow, 'id' | 'importedScore'>;

/** An imported episode, with the columns that an import sets. */
export interface EpisodeCopy extends Pick<EpisodeRow, 'contentKey' | 'importedScore'> {
  trajectory: Trajectory;
}

/** Returns the new import's id, or undefined if the project has another import. */
export function insertImport(db: Db, project: string): number | undefined {
  const { changes, lastInsertRowid } = db.run(
    `INSERT INTO imports (project, state, pid, touchedAt) SELECT ?, 'reading', ?, ?
     WHERE NOT EXISTS (SELECT 1 FROM imports WHERE project = ?)`,
    [project, process.pid, Date.now(), project],
  );
  return changes > 0 ? Number(lastInsertRowid) : undefined;
}

/** Returns false if the import is no longer in the state `reading`. */
export function setImportState(db: Db, id: number, state: ImportRow['state']): boolean {
  const sql = "UPDATE imports SET touchedAt = ?, state = ? WHERE id = ? AND state = 'reading'";
  return db.run(sql, Date.now(), state, id).changes > 0;
}

/** The imports that are in progress or were interrupted. */
export function listImports(db: Db): ImportRow[] {
  return db.all('SELECT * FROM imports');
}

export function deleteImport(db: Db, id: number): void {
  db.run('DELETE FROM imports WHERE id = ?', id);
}

/** The project of an import in the state `kept`. Undefined if the import or the project is gone. */
export function findKeptProject(db: Db, id: number): string | undefined {
  const row = db.get<{ project: string }>("SELECT project FROM imports WHERE id = ? AND state = 'kept'", id);
  return row && hasProject(db, row.project) ? row.project : undefined;
}

/** Moves up to `limit` staged episodes of an import into `project`, or without one deletes them. */
export function finalizeStagedEpisodes(
  db: Db,
  id: number,
  project: string | undefined,
  limit: number,
): number {
  const batch = 'id IN (SELECT id FROM episodes WHERE stagedBy = ? LIMIT ?)';
  const { changes } = project
    ? db.run(`UPDATE episodes SET project = ?, stagedBy = NULL WHERE ${batch}`, project, id, limit)
    : db.run(`DELETE FROM episodes WHERE ${batch}`, id, limit);
  return changes;
}

export function findByContentKey(db: Db, scope: ImportScope, contentKey: string): StoredCopy | undefined {
  const sql = `SELECT id, importedScore FROM episodes INDEXED BY episodes_by_content
               WHERE contentKey = ? AND (project = ? OR stagedBy = ?)`;
  return db.get(sql, contentKey, scope.project, scope.stagedBy);
}

/** The content of a stored or staged episode, to compare with an imported copy. */
export interface StoredContent
  extends Pick<EpisodeRow, 'id' | 'run' | 'source' | 'status' | 'score' | 'importedScore' | 'startedAt'> {
  task: string;
  output: string | null;
  feedback: string | null;
  metadata: Record<string, unknown>;
  steps: Step[];
}

export function findStoredContent(
  db: Db,
  scope: { project: string; stagedBy?: number },
  id: number,
): StoredContent | undefined {
  const row = db.get<Omit<StoredContent, 'metadata' | 'steps'> & { metadata: string }>(
    `SELECT id, run, source, status, score, importedScore, startedAt, task, output, feedback, metadata
     FROM episodes JOIN episode_texts ON episode = id WHERE id = ? AND (project = ? OR stagedBy = ?)`,
    [id, scope.project, scope.stagedBy ?? null],
  );
  return row && { ...row, metadata: JSON.parse(row.metadata), steps: readSteps(db, id) };
}

export function stageUpdate(db: Db, importId: number, episode: number, copy: EpisodeCopy): void {
  const sql = 'INSERT INTO import_updates (importId, episode, copy) VALUES (?, ?, ?)';
  db.run(sql, importId, episode, compressJson(copy));
}

/** Removes and returns the oldest `limit` staged updates of an import. */
export function takeStagedUpdates(
  db: Db,
  importId: number,
  limit: number,
): { episode: number; copy: EpisodeCopy }[] {
  const rows = db.all<{ id: number; episode: number; copy: Buffer }>(
    'SELECT id, episode, copy FROM import_updates WHERE importId = ? ORDER BY id LIMIT ?',
    [importId, limit],
  );
  db.run('DELETE FROM import_updates WHERE importId = ? AND id <= ?', importId, rows.at(-1)?.id ?? 0);
  return rows.map(({ episode, copy }) => ({ episode, copy: decompressJson<EpisodeCopy>(copy) }));
}

/** Returns false if the score has since been set by other means, which it then keeps. */
export function updateImportedScore(db: Db, id: number, score: number | null): boolean {
  const sql =
    'UPDATE episodes SET score = @score, importedScore = @score WHERE id = @id AND importedScore NOTNULL';
  return db.run(sql, { id, score }).changes > 0;
}

/** Whether any imported episode of the project has no `importedScore`. */
export function hasImportWithoutReward(db: Db, project: string): boolean {
  const sql = 'SELECT 1 FROM episodes WHERE project = ? AND contentKey IS NOT NULL AND importedScore IS NULL';
  return db.get(sql, project) !== undefined;
}
