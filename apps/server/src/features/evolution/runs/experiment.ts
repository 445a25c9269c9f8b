import type { Arm, ArmResult, ExperimentSettings } from '@procgraph/api';
import { createTrials, retryUnscored, runTrials, type Task, UserError } from '@procgraph/core';

import { getPinnedTasks, getRunRow, updateRun } from '../queries/runs.ts';
import { type ArmEpisodes, summarizeArms } from './arm-results.ts';
import type { EpisodeRunner } from './episode-runner.ts';
import { resolveArms } from './resolve-arms.ts';
import type { RunContext } from './run-context.ts';
import type { RunStop } from './stop-reason.ts';

export async function runExperiment(
  run: RunContext,
  runner: EpisodeRunner,
  { arms, split }: ExperimentSettings,
): Promise<RunStop> {
  const tasks = getPinnedTasks(run.workspace.db, run.id)[split];
  const results = await compareArms(run, runner, arms, tasks);
  const unmeasured = results.find(({ scored }) => scored === 0);
  if (unmeasured)
    throw new UserError(
      'unavailable',
      `No episode of "${unmeasured.label}" could be scored. ${unmeasured.failure}`,
    );
  return {
    status: 'finished',
    reason: { code: 'compared', armCount: arms.length, taskCount: results[0]?.comparedTasks ?? 0, split },
  };
}

/** Runs each arm on the same trials, storing the results as they come. */
export async function compareArms(
  run: RunContext,
  runner: EpisodeRunner,
  arms: readonly Arm[],
  tasks: readonly Task[],
): Promise<ArmResult[]> {
  const { workspace, project, settings } = run;
  const { db } = workspace;
  const { startVersion } = getRunRow(db, project, run.id);
  const trials = createTrials(tasks, settings.trials, settings.seed);
  const candidate = settings.kind === 'experiment' ? settings.candidate : undefined;
  const resolvedArms = resolveArms(workspace, project, { arms, candidate }, startVersion);
  const episodesByArm: ArmEpisodes[] = [];
  let results: ArmResult[] = [];
  await retryUnscored(async () => {
    await db.write(() => run.beginStage('compare', trials.length * arms.length));
    for (const [index, { setup, subject, findReusedEpisode }] of resolvedArms.entries()) {
      episodesByArm[index] = await runTrials(trials, settings.concurrency, async (trial) => {
        const reused = findReusedEpisode(trial);
        return reused ? runner.accept(reused) : runner.run(setup, subject, trial);
      });
      results = summarizeArms(resolvedArms, episodesByArm);
      await db.write(() => updateRun(db, run.id, { results }));
    }
    return episodesByArm.flat();
  });
  return results;
}
