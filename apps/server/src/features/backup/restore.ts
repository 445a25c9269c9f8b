import { type Project, projectIdSchema } from '@procgraph/api';
import { parseOrThrow, UserError } from '@procgraph/core';
import type { Db } from '../../platform/db/database.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { clearSearchIndex, flushPendingWrites, recoverImports } from '../episodes/index.ts';
import { deleteProjectRows, getProject, hasProject, listProjects, recordAudit } from '../projects/index.ts';
import type { Archive } from './archive.ts';
import { assertIdle } from './assert-idle.ts';
import { createBackupPath, writeBackup } from './backup.ts';
import { purgeDeletedText, resumePurge } from './purge.ts';
import { copyProject, listSourceProjectIds, withAttachedSource } from './queries/copy-project.ts';

/** Called at the start of each stage. */
type ReportProgress = (stage: string) => void;

/** Adds one project from a backup or an export. */
export async function importProject(
  workspace: Workspace,
  { name, file, projects }: Archive,
  choice: { project?: string; as?: string },
  reportProgress: ReportProgress = () => {},
): Promise<Project> {
  const { db } = workspace;
  const from = choice.project ?? (projects.length === 1 ? projects[0] : undefined);
  if (from === undefined || !projects.includes(from)) {
    const projectList = projects.join(', ') || 'no project';
    throw new UserError(
      'invalid',
      `${name} contains ${projectList}. Choose one with "procgraph restore --project".`,
    );
  }
  const to = parseOrThrow(projectIdSchema, choice.as ?? from, 'The name');
  reportProgress(`Copying ${from}…`);
  withAttachedSource(db, file, () => {
    if (hasProject(db, to))
      throw new UserError('conflict', `There is already a project "${to}". Import it under another name.`);
    copyProject(db, { from, to });
    recordAudit(
      workspace,
      to,
      'project.imported',
      `Imported the project ${from}${to === from ? '' : ` as ${to}`}`,
    );
  });
  await indexEpisodes(db, to, reportProgress);
  return getProject(db, to);
}

/**
 * Replaces every project with those of a backup, in one transaction, so a running server sees the old or the new.
 * The audit log keeps its later entries. Returns the file that holds what was replaced, if anything was.
 */
export async function restoreAll(
  workspace: Workspace,
  { name, file, projects }: Archive,
  reportProgress: ReportProgress,
): Promise<string | null> {
  const { db } = workspace;
  await recoverImports(db);
  // Frees the ids of a deleted project's episodes, which the backup may have.
  await resumePurge(db);
  const replaced = withAttachedSource(db, file, () => {
    const existingIds = listProjects(db).map(({ id }) => id);
    for (const id of existingIds) assertIdle(workspace, id);
    reportProgress('Replacing the projects…');
    const kept = existingIds.length > 0 ? createBackupPath(workspace, 'before-restore') : null;
    // Inside the transaction, so that no write can occur between this backup and the restore.
    if (kept) writeBackup(db, kept);
    clearSearchIndex(db);
    for (const id of existingIds) deleteProjectRows(db, id);
    for (const id of listSourceProjectIds(db)) copyProject(db, { from: id, to: id, keepsUrls: true });
    for (const id of new Set([...existingIds, ...projects]))
      recordAudit(workspace, id, 'data.restored', `Restored the data directory from ${name}`);
    return kept;
  });
  if (replaced) await purgeDeletedText(db);
  for (const id of projects) await indexEpisodes(db, id, reportProgress);
  return replaced;
}

/** Builds the search index now, so that the first search does not wait for it. */
function indexEpisodes(db: Db, project: string, reportProgress: ReportProgress): Promise<void> {
  reportProgress(`Indexing the episodes of ${project}…`);
  return flushPendingWrites(db, project, { search: project });
}
