import { join } from 'node:path';
import type { Project } from '@procgraph/api';
import type { Workspace } from '../../platform/workspace.ts';

/** A project export from the study in docs/study.md. Its episodes, proposals and verdicts are a real model's. */
export const RECORDED_RUN = {
  name: 'travel-recorded',
  title: 'A real run, recorded',
  summary:
    'SmolLM3-3B evolves a travel graph for itself from Start → End. Replay its episodes, and read what the gate accepted and rejected.',
};

export async function importRecordedRun(workspace: Workspace, id: string): Promise<Project> {
  // Loaded on demand, because it brings most of the server into `procgraph init`.
  const { importProject, withArchive } = await import('../backup/index.ts');
  const file = join(import.meta.dirname, 'travel-recorded.db');
  return withArchive(workspace, { file }, (archive) => importProject(workspace, archive, { as: id }));
}
