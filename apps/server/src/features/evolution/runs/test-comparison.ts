import type { Arm, EvolutionSettings } from '@procgraph/api';
import { type Task, toText, UserError } from '@procgraph/core';
import { getRedactor } from '../../../platform/config/redact.ts';
import { getEpisodeTasks } from '../../episodes/index.ts';
import { hashInput } from '../../tasks/index.ts';
import { getEpisodeReferences } from '../queries/episode-references.ts';
import { getRunRow, updateRun } from '../queries/runs.ts';
import type { EpisodeRunner } from './episode-runner.ts';
import { compareArms } from './experiment.ts';
import type { RunContext } from './run-context.ts';

/**
 * Compares the starting graph, the returned graph and no graph. After a re-split, a test task may be one that a
 * refiner or the gate has seen: those are left out, and their count is returned.
 */
export async function compareOnTestSplit(
  run: RunContext,
  runner: EpisodeRunner,
  { agent, model, guide, mode }: EvolutionSettings,
  tasks: readonly Task[],
): Promise<number> {
  const { workspace, project, id } = run;
  const { db } = workspace;
  // An episode stores its task's input redacted.
  const redact = getRedactor(workspace.getConfig());
  const seen = new Set(
    getEpisodeTasks(db, getEpisodeReferences(db, project).episodes).map(({ task }) => hashInput(task)),
  );
  const unseen = tasks.filter(({ input }) => !seen.has(hashInput(redact(toText(input)))));
  const seenTestTasks = tasks.length - unseen.length;
  await db.write(() => updateRun(db, id, { seenTestTasks }));
  if (unseen.length === 0) return seenTestTasks;

  const { startVersion, head } = getRunRow(db, project, id);
  const arms: Arm[] = [
    { agent, model, guide, mode, version: startVersion, label: 'Starting graph' },
    { agent, model, guide, mode, version: head, label: 'Returned graph' },
    { agent, model, mode: 'none', version: head, label: 'No graph' },
  ];
  const [starting] = await compareArms(run, runner, arms, unseen);
  if (starting?.scored === 0)
    throw new UserError(
      'unavailable',
      `No test episode of the starting graph could be scored. ${starting.failure}`,
    );
  return seenTestTasks;
}
