import type { EvolutionSettings } from '@procgraph/api';
import { evolve, listPolicyTools, type Plan } from '@procgraph/core';
import { computeDigest } from '../../../platform/hash.ts';
import { getProject } from '../../projects/index.ts';
import { findRefiner } from '../candidates/find-refiner.ts';
import { findLastRound, listRounds } from '../queries/candidates.ts';
import { getPinnedTasks } from '../queries/runs.ts';
import type { EpisodeRunner } from './episode-runner.ts';
import { renewSetup } from './long-pauses.ts';
import { MAX_EMPTY_ROUNDS, openRound } from './open-round.ts';
import { createRoundRecord, type RoundRecord } from './round-record.ts';
import type { RunContext } from './run-context.ts';
import { createRunMeter } from './run-meter.ts';
import { type ResolvedSetup, resolveSetup } from './setup.ts';
import type { RunStop } from './stop-reason.ts';
import { compareOnTestSplit } from './test-comparison.ts';

/** Connects core's loop to the store, the agent and the refiner. Returns why the run ended. */
export async function runEvolution(
  run: RunContext,
  runner: EpisodeRunner,
  settings: EvolutionSettings,
): Promise<RunStop> {
  const { db } = run.workspace;
  const config = run.workspace.getConfig();
  const { previous, current } = await renewSetup(run, resolveSetup(config, settings));
  const plan = await buildPlan(run, settings, current);
  const gateKey = [settings.rule, settings.trials, settings.seed, plan.tasks.validation, plan.tasks.safety];
  let setup = current;
  let round!: RoundRecord;

  const outcome = await evolve(plan, {
    async openNextRound() {
      run.signal.throwIfAborted();
      // An approved candidate has passed against scores from its own time, and is not run again.
      const last = findLastRound(db, run.id);
      setup = last?.cleared === 'adoption' && !last.verdict ? previous : current;
      const setupKey = computeDigest([setup.key, ...gateKey]);
      const row = await db.write(() =>
        openRound(run, settings, { setupKey, simulated: setup.agent.simulated }),
      );
      run.round = row && { id: row.id, usage: row.usage };
      if (!row) return null;
      round = createRoundRecord(run, settings, setup, row);
      return round;
    },
    async runEpisode(graph, trial, isNeeded) {
      const episode = await runner.run(setup, round.getGraphUnderTest(graph), trial, isNeeded);
      round.episodes.add(graph, trial, episode);
      return episode;
    },
    propose(input) {
      const context = { meter: createRunMeter(run, ['proposal', round.number]), signal: run.signal };
      return findRefiner(
        config,
        settings.refiner,
        context,
        settings.refinerTokens,
        settings.heuristics,
      )(input);
    },
  });

  if (outcome !== 'finished') {
    const { candidate, number } = round;
    return { status: 'waiting', reason: { code: 'waiting', candidate, round: number, stage: outcome } };
  }
  const seenTestCount = settings.report
    ? await compareOnTestSplit(run, runner, settings, plan.tasks.test)
    : 0;
  const rounds = listRounds(db, run.id);
  const reason = {
    code: 'evolved',
    roundCount: rounds.length,
    acceptedCount: rounds.filter(({ verdict }) => verdict === 'accepted').length,
    emptyRoundCount: rounds.length < settings.rounds ? MAX_EMPTY_ROUNDS : 0,
    seenTestCount,
    lacksTestTasks: settings.report && plan.tasks.test.length === 0,
  } as const;
  return { status: 'finished', reason };
}

async function buildPlan(
  run: RunContext,
  settings: EvolutionSettings,
  { agent, deterministic }: ResolvedSetup,
): Promise<Plan> {
  const { db } = run.workspace;
  const { description, policy } = getProject(db, run.project);
  const agentInfo = await agent.describe?.();
  const { batch, trials, seed, concurrency, rule, without, heuristics } = settings;
  return {
    description: description || (agentInfo?.description ?? ''),
    tools: agentInfo?.tools ?? listPolicyTools(policy),
    tasks: getPinnedTasks(db, run.id),
    batch,
    trials,
    seed,
    concurrency,
    deterministic,
    heuristics,
    rule: rule === 'none' ? null : rule,
    stopEarly: !without.includes('early-stop'),
  };
}
