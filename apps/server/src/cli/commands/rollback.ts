import { UserError } from '@procgraph/core';
import { openWorkspace } from '../../features/config/index.ts';
import { getProject, getVersion, movePointer } from '../../features/projects/index.ts';
import type { Db } from '../../platform/db/database.ts';
import { createCommand, rootCommand } from '../command.ts';
import { printResult } from '../report.ts';
import { getVersionArgument, parseVersionNumber } from '../version-argument.ts';

export const command = createCommand({
  usage: 'rollback <project>',
  description: 'move head to another version; none is deleted, and live stays',
  examples: ['rollback demo', 'rollback demo 1'],
})
  .argument('[version]', "the version (default: head's parent)", parseVersionNumber)
  .option('--version <n>', 'the same as the argument', parseVersionNumber)
  .action(async (project, argument, _options, self) => {
    const version = getVersionArgument(self, argument);
    await using workspace = openWorkspace(rootCommand.opts());
    const { head, live } = workspace.db.transaction(() =>
      movePointer(workspace, project, 'head', version ?? getHeadParent(workspace.db, project)),
    );
    const liveNote =
      head === live ? '' : ` Agents are still served v${live}; "procgraph publish ${project}" changes that.`;
    printResult({ head, live }, `Head is v${head}.${liveNote}`);
  });

function getHeadParent(db: Db, project: string): number {
  const { number, parent } = getVersion(db, project, getProject(db, project).head);
  if (parent === null)
    throw new UserError('conflict', `Head is v${number}, which has no parent to roll back to.`);
  return parent;
}
