import { statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { projectSchema } from '@procgraph/api';
import { graphSchema, parseOrThrow, UserError } from '@procgraph/core';
import { type Db, openDatabaseFile } from '../../platform/db/database.ts';
import { createDamagedDatabaseError, createForeignDatabaseError } from '../../platform/db/storage-errors.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { endImport, listImports } from '../episodes/index.ts';
import { getGraph, listProjects } from '../projects/index.ts';
import { assertIntact, copyDatabase, EXPORT_MARKER_TABLE } from './queries/database-file.ts';
import { listProjectTables } from './queries/tables.ts';
import { withScratchFile } from './scratch-file.ts';

/** A backup or a project export, validated and migrated to the current format. */
export interface Archive {
  /** The name to use in messages. */
  name: string;
  /** A temporary copy. The original file is never written. */
  file: string;
  projects: string[];
  isExport: boolean;
}

export function withArchive<Result>(
  workspace: Workspace,
  { file: original, name = original }: { file: string; name?: string },
  work: (archive: Archive) => Promise<Result>,
): Promise<Result> {
  return withScratchFile(workspace.dataDir, async (file) => {
    if (!statSync(original, { throwIfNoEntry: false })?.isFile())
      throw new UserError('not-found', `There is no file ${name}.`);
    assertIntact(original, name);
    await copyDatabase(original, file);
    return work({ name, file, ...(await migrateArchive(workspace.db, file, name)) });
  });
}

async function migrateArchive(
  live: Db,
  file: string,
  name: string,
): Promise<Pick<Archive, 'projects' | 'isExport'>> {
  using db = openDatabaseFile(file, name);
  const tables = listProjectTables(db);
  const isExport = tables.delete(EXPORT_MARKER_TABLE);
  if (!isDeepStrictEqual(tables, listProjectTables(live))) throw createForeignDatabaseError(name);
  // Completes or rolls back each trajectory import that was in progress when the archive was written.
  for (const { id } of listImports(db)) await endImport(db, id);
  return { projects: validateProjects(db), isExport };
}

/** Returns the ids of the projects, or throws if the settings, `head` or `live` of one cannot be read. */
export function validateProjects(db: Db): string[] {
  try {
    return listProjects(db).map((row) => {
      const { id, head, live } = parseOrThrow(projectSchema, row, db.name);
      for (const number of [head, live])
        parseOrThrow(graphSchema, getGraph(db, id, number), `${db.name}, v${number}`);
      return id;
    });
  } catch (error) {
    throw error instanceof SyntaxError ? createDamagedDatabaseError(db.name, error.message) : error;
  }
}
