import type {
  EvolutionSettings,
  ExperimentSettings,
  RunEstimate,
  RunSettings,
  SplitCounts,
} from '@procgraph/api';
import {
  addUsage,
  countTotalTokens,
  createTrials,
  formatCount,
  MAX_SCREENING_TASKS,
  MAX_VALIDATION_PASSES,
  NO_USAGE,
  sum,
  type Usage,
} from '@procgraph/core';
import { computeUsage } from '../../../platform/config/find-model.ts';
import type { Db } from '../../../platform/db/database.ts';
import type { Workspace } from '../../../platform/workspace.ts';
import { getMeanEpisodeUsage } from '../../episodes/index.ts';
import { getProject } from '../../projects/index.ts';
import { countTasks, listSplitTasks } from '../../tasks/index.ts';
import { checkLaunch, isGateOnly } from './check-launch.ts';
import { resolveArms } from './resolve-arms.ts';
import type { ResolvedSetup } from './setup.ts';

/** Assumed for an agent with no earlier episodes: a short tool-calling conversation. */
const DEFAULT_EPISODE_TOKENS = { input: 10_000, output: 600 };
const REFINER_REPLY_TOKENS = 1500;

/** Upper bound for a run: assumes every candidate is valid and accepted, and an evolution reuses nothing. */
export function estimateRun(workspace: Workspace, project: string, settings: RunSettings): RunEstimate {
  const { setups, refiner, unpriced } = checkLaunch(workspace, project, settings);
  const counts = countTasks(workspace.db, project);
  const mayConfirm =
    settings.kind === 'evolution' && settings.rule === 'confirmed' && !setups[0]?.deterministic;
  const passCount = mayConfirm ? MAX_VALIDATION_PASSES : 1;
  const episodeCounts =
    settings.kind === 'evolution'
      ? [countEvolutionEpisodes(settings, counts, passCount)]
      : countArmEpisodes(workspace, project, settings);
  const rates = setups.map((setup) => estimateEpisodeUsage(workspace.db, project, setup));
  const proposals =
    settings.kind === 'evolution' && refiner && !isGateOnly(settings)
      ? multiplyUsage(computeUsage(refiner, settings.refinerTokens, REFINER_REPLY_TOKENS), settings.rounds)
      : NO_USAGE;
  const usage = rates
    .map((rate, index) => multiplyUsage(rate.usage, episodeCounts[index] ?? 0))
    .reduce(addUsage, proposals);

  const notes = new Set([
    ...rates.map(({ basis }) => basis),
    mayConfirm
      ? `Validation is counted ${MAX_VALIDATION_PASSES} times, but is repeated only after a narrow pass.`
      : '',
    unpriced ? `The model "${unpriced.name}" has no price in the config.` : '',
  ]);
  return {
    episodes: sum(episodeCounts),
    tokens: Math.round(countTotalTokens(usage)),
    cost: unpriced ? null : usage.cost,
    basis: [...notes].join(' ').trim(),
  };
}

function countEvolutionEpisodes(settings: EvolutionSettings, counts: SplitCounts, passCount: number): number {
  const { batch, trials, rule, report } = settings;
  const rounds = isGateOnly(settings) ? 1 : settings.rounds;
  const batchSize = Math.min(batch, counts.train);
  const screening = settings.heuristics.includes('screening') ? Math.min(batchSize, MAX_SCREENING_TASKS) : 0;
  const training = isGateOnly(settings) ? 0 : (batchSize + screening) * rounds;
  const gating =
    ((rule === 'none' ? 0 : counts.validation * passCount) + counts.safety) * trials * (rounds + 1);
  return training + gating + (report ? 3 * counts.test * trials : 0);
}

function countArmEpisodes(workspace: Workspace, project: string, settings: ExperimentSettings): number[] {
  const { db } = workspace;
  const trials = createTrials(listSplitTasks(db, project, settings.split), settings.trials, settings.seed);
  return resolveArms(workspace, project, settings, getProject(db, project).head).map(
    (arm) => trials.filter((trial) => !arm.findReusedEpisode(trial)).length,
  );
}

function estimateEpisodeUsage(
  db: Db,
  project: string,
  { agent, guide, mode }: ResolvedSetup,
): { usage: Usage; basis: string } {
  const past = getMeanEpisodeUsage(db, project, { agent: agent.name, simulated: agent.simulated, mode });
  const models = [agent.model, agent.judge, guide].filter((model) => model !== null);
  if (models.length === 0)
    return { usage: NO_USAGE, basis: `"${agent.name}" calls no model through Procgraph.` };
  if (past.count > 0)
    return { usage: past, basis: `Tokens are the mean of ${formatCount(past.count, 'earlier episode')}.` };
  return {
    usage: models
      .map((model) => computeUsage(model, DEFAULT_EPISODE_TOKENS.input, DEFAULT_EPISODE_TOKENS.output))
      .reduce(addUsage),
    basis: `"${agent.name}" has not run in this mode, so about 10,000 tokens an episode are assumed for each model.`,
  };
}

function multiplyUsage({ inputTokens, outputTokens, cost }: Usage, count: number): Usage {
  return { inputTokens: inputTokens * count, outputTokens: outputTokens * count, cost: cost * count };
}
