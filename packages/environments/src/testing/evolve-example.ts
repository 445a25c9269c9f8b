import {
  createTrials,
  evolve,
  formatCandidateReason,
  mean,
  REJECTION_VERDICTS,
  refineStatistically,
  SPLITS,
} from '@procgraph/core';
import { ENVIRONMENTS } from '../index.ts';
import { runSimulatedEpisode } from './run-simulated-episode.ts';

const selectTasks = (example, split) => example.tasks.filter((task) => task.split === split);

/** The simulated agent's mean score on an example's test tasks; unguided if `graph` is null. */
export async function computeTestScore(example, graph, seed, mode = 'local-raw') {
  const environment = ENVIRONMENTS.get(example.environment);
  const episodes = await Promise.all(
    createTrials(selectTasks(example, 'test'), 1, seed).map((trial) =>
      runSimulatedEpisode(environment, trial.task, trial.seed, graph, mode),
    ),
  );
  return mean(episodes.map(({ score }) => score));
}

/** Runs core's loop in memory, with the simulated agent and the statistical refiner. */
export async function evolveExample(example, seed, roundCount = 10) {
  const environment = ENVIRONMENTS.get(example.environment);
  const rounds = [];
  let graph = example.graph;

  const openNextRound = () => {
    if (rounds.length === roundCount) return null;
    let proposed = null;
    return {
      number: rounds.length + 1,
      retained: graph,
      policy: example.policy,
      memory: rounds.filter(({ verdict }) => REJECTION_VERDICTS.includes(verdict)),
      earlierPairs: [],
      proposal: null,
      findEarlierRejection: () => null,
      enterStage() {},
      needsReview: () => false,
      recordBaseline() {},
      recordProposal(examined) {
        proposed = examined;
      },
      decide({ verdict, reason }) {
        rounds.push({ ...proposed, verdict, reason: formatCandidateReason(reason) });
        if (verdict === 'accepted') graph = proposed.graph;
      },
    };
  };
  const runEpisode = async (guide, trial) => {
    const episode = await runSimulatedEpisode(environment, trial.task, trial.seed, guide);
    return { score: episode.score, failure: null, getTrajectory: () => episode };
  };
  const plan = {
    description: environment.instructions,
    tools: environment.tools,
    tasks: Object.fromEntries(SPLITS.map((split) => [split, selectTasks(example, split)])),
    batch: 20,
    trials: 1,
    seed,
    concurrency: 1,
    rule: 'paper',
    stopEarly: true,
    heuristics: [],
  };
  await evolve(plan, { openNextRound, runEpisode, propose: refineStatistically });
  return { graph, rounds };
}
