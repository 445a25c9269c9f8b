import type { Deletion } from '@procgraph/api';
import { formatCount } from '@procgraph/core';
import type { Db } from '../../platform/db/database.ts';
import type { Workspace } from '../../platform/workspace.ts';
import {
  deleteUnprotectedEpisodes,
  detachEpisodes,
  recoverImports,
  selectOldEpisodes,
} from '../episodes/index.ts';
import { getEpisodeReferences } from '../evolution/index.ts';
import { deleteProjectRows, getProject, recordAudit } from '../projects/index.ts';
import { assertIdle } from './assert-idle.ts';
import { deleteInBatches, purgeDeletedText } from './purge.ts';

/** What `deleteOldEpisodes` would do. */
export function countOldEpisodes({ db }: Workspace, project: string, before: number): Deletion {
  const { ids, kept } = planDeletion(db, project, before);
  return { deleted: ids.length, kept };
}

export async function deleteOldEpisodes(
  workspace: Workspace,
  project: string,
  before: number,
): Promise<Deletion> {
  const { db } = workspace;
  const { ids, kept } = planDeletion(db, project, before);
  if (ids.length === 0) return { deleted: 0, kept };
  // Recorded first, so that an interrupted deletion is in the log too.
  const summary = `Deleted ${formatCount(ids.length, 'episode')} from before ${new Date(before).toISOString()}`;
  await db.write(() =>
    recordAudit(workspace, project, 'episodes.deleted', summary, { deleted: ids.length, kept, before }),
  );
  let deleted = 0;
  await deleteInBatches(db, ids, (batch) => {
    deleted += deleteUnprotectedEpisodes(db, batch, getEpisodeReferences(db, project));
  });
  await purgeDeletedText(db);
  return { deleted, kept: kept + ids.length - deleted };
}

/** One transaction deletes the project. Erasing its episodes takes longer, and follows in batches. */
export async function deleteProject(workspace: Workspace, project: string): Promise<void> {
  const { db } = workspace;
  await recoverImports(db);
  await db.write(() => {
    getProject(db, project);
    assertIdle(workspace, project);
    detachEpisodes(db, project);
    deleteProjectRows(db, project);
    recordAudit(workspace, project, 'project.deleted', `Deleted the project ${project}`);
  });
  await purgeDeletedText(db);
}

function planDeletion(db: Db, project: string, before: number): { ids: number[]; kept: number } {
  getProject(db, project);
  const old = selectOldEpisodes(db, project, before, getEpisodeReferences(db, project));
  const ids = old.filter(({ isProtected }) => !isProtected).map(({ id }) => id);
  return { ids, kept: old.length - ids.length };
}
