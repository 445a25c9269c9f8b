import { UserError } from '@procgraph/core';
import { ENVIRONMENTS, EXAMPLES } from '@procgraph/environments';
import type { Model } from '../../platform/config/find-model.ts';
import type { AgentConfig } from '../config/index.ts';
import type { AgentRunner } from './agent.ts';
import { runEpisode } from './run-episode.ts';

/** Runs a built-in environment with `model`, or with the simulated agent if `model` is null. */
export function createEnvironmentAgent(entry: AgentConfig, model: Model | null): AgentRunner {
  const environment = ENVIRONMENTS.get(entry.environment ?? '');
  if (!environment) throw new UserError('not-found', `There is no environment "${entry.environment}".`);
  if (!model && !EXAMPLES.some((example) => example.environment === environment.name)) {
    throw new UserError(
      'invalid',
      `The ${environment.name} environment has no simulated agent, so it needs a model.`,
    );
  }
  const { tools } = environment;
  const { instructions = environment.instructions, maxSteps = environment.maxSteps } = entry;

  return {
    checkTask: (task) => void environment.open(task, 0),
    describe: async () => ({ description: instructions, tools }),
    async run(attempt) {
      const session = environment.open(attempt.task, attempt.seed);
      const act = session.act.bind(session);
      await runEpisode({ instructions, tools, maxSteps, opening: session.opening, act }, model, attempt);
      return session.getResult();
    },
  };
}
