import { UserError } from '@procgraph/core';
import type { Workspace } from '../../platform/workspace.ts';
import { listImports } from '../episodes/index.ts';
import { listRuns } from '../evolution/index.ts';

/**
 * Throws if any process is running a run or an import in `project`. Call it inside the transaction that depends on
 * this.
 */
export function assertIdle(workspace: Workspace, project: string): void {
  const running = listRuns(workspace, project).find(({ status }) => status === 'running');
  if (running)
    throw new UserError(
      'conflict',
      `Run ${running.id} of "${project}" is running. Pause or cancel it first.`,
    );
  if (listImports(workspace.db).some((each) => each.project === project))
    throw new UserError(
      'conflict',
      `Trajectories are being imported into "${project}". Wait for that to end.`,
    );
}
