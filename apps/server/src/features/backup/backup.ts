import { randomUUID } from 'node:crypto';
import { existsSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '@procgraph/core';
import {
  BACKUP_DIRECTORY,
  createPrivateDirectory,
  createPrivateFile,
  syncFile,
} from '../../platform/db/data-directory.ts';
import type { Db } from '../../platform/db/database.ts';
import { translateStorageError } from '../../platform/db/storage-errors.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { getProject, recordAudit } from '../projects/index.ts';
import { validateProjects } from './archive.ts';
import {
  assertIndexesIntact,
  assertIntact,
  copyLiveRows,
  copyProjectRows,
  openReadOnly,
} from './queries/database-file.ts';
import { removeDatabaseFile } from './scratch-file.ts';

/** A timestamped path in the data directory's `backups` directory. */
export function createBackupPath({ dataDir }: Workspace, name: string): string {
  const time = new Date().toISOString().replace(/[:.]/g, '-');
  return join(createPrivateDirectory(join(dataDir, BACKUP_DIRECTORY)), `${name}-${time}.db`);
}

/** Returns the ids of the projects in the backup. */
export function backUpDatabase(workspace: Workspace, file: string): string[] {
  const ids = writeBackup(workspace.db, file);
  workspace.db.transaction(() => {
    for (const id of ids) recordAudit(workspace, id, 'data.backed-up', 'Backed up the data directory');
  });
  return ids;
}

export function writeBackup(db: Db, file: string): string[] {
  assertIntact(db.name);
  return writeArchive(db, file, (partial) => copyLiveRows(db.name, partial));
}

/** Works on a damaged database too, as long as the project's own rows can be read. */
export function exportProject(workspace: Workspace, project: string, file: string): void {
  const { db } = workspace;
  getProject(db, project);
  writeArchive(db, file, (partial) => copyProjectRows(db.name, partial, project));
  recordAudit(workspace, project, 'project.exported', 'Exported the project');
}

/** Writes a temporary file, checks that it can be restored, and renames it to `file`. Returns its project ids. */
function writeArchive(source: Db, file: string, write: (partial: string) => void): string[] {
  if (existsSync(file)) throw new UserError('conflict', `${file} already exists. Name a new file.`);
  if (!existsSync(dirname(file))) throw new UserError('not-found', `There is no directory ${dirname(file)}.`);
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    createPrivateFile(partial);
    write(partial);
    const ids = verifyCopy(partial, source.name);
    syncFile(partial);
    renameSync(partial, file);
    return ids;
  } catch (error) {
    removeDatabaseFile(partial);
    // SQLite does not say which of the two files failed.
    assertIntact(source.name);
    throw translateStorageError(error, file);
  }
}

/** A fault in a fresh copy comes from its source, so errors name that. */
function verifyCopy(file: string, sourceName: string): string[] {
  using copy = openReadOnly(file, sourceName);
  assertIndexesIntact(copy);
  return validateProjects(copy);
}
