import type { EpisodeUpdate, StoredEpisode } from '@procgraph/api';
import { UserError } from '@procgraph/core';
import { getRedactor } from '../../platform/config/redact.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { recordAudit } from '../projects/index.ts';
import { deleteEpisode, getEpisode, updateEpisode } from './queries/episodes.ts';
import { setEpisodeScore } from './scores.ts';

/** Manual changes to an episode outside a run. */

export function reviewEpisode(
  workspace: Workspace,
  project: string,
  id: number,
  { score, feedback }: EpisodeUpdate,
): Promise<void> {
  return editEpisode(workspace, project, id, (episode) => {
    const { db } = workspace;
    if (score !== undefined) setEpisodeScore(db, episode, score);
    if (feedback !== undefined)
      updateEpisode(db, id, { feedback: feedback ? getRedactor(workspace.getConfig())(feedback) : null });
    const summary = score === undefined ? "Changed an episode's feedback" : "Changed an episode's score";
    recordAudit(workspace, project, 'episode.reviewed', summary, {
      episode: id,
      score,
      previousScore: episode.score,
    });
  });
}

export function endEpisode(workspace: Workspace, project: string, id: number): Promise<void> {
  return editEpisode(workspace, project, id, ({ status }) => {
    if (status === 'running') updateEpisode(workspace.db, id, { status: 'finished' });
  });
}

export function removeEpisode(workspace: Workspace, project: string, id: number): Promise<void> {
  return editEpisode(workspace, project, id, () => {
    deleteEpisode(workspace.db, id);
    recordAudit(workspace, project, 'episode.deleted', 'Deleted an episode', { episode: id });
  });
}

function editEpisode(
  { db }: Workspace,
  project: string,
  id: number,
  edit: (episode: StoredEpisode) => void,
): Promise<void> {
  return db.write(() => {
    const episode = getEpisode(db, project, id);
    if (episode.run !== null) {
      const message = `Episode ${id} belongs to run ${episode.run}, whose verdicts depend on it, so it cannot be changed.`;
      throw new UserError('conflict', message);
    }
    edit(episode);
  });
}
