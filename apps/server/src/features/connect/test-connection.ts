import type { AgentTest, AgentTestResult, ModelTestResult } from '@procgraph/api';
import { getErrorMessage, type Task, truncateText, UserError } from '@procgraph/core';
import { EXAMPLES } from '@procgraph/environments';
import { findModel } from '../../platform/config/find-model.ts';
import type { Config } from '../../platform/config/load-config.ts';
import { findErrorMessage } from '../../platform/find-error.ts';
import { createUncappedMeter } from '../../platform/models/meter.ts';
import { createTextGenerator } from '../../platform/models/text-generator.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { findAgent } from '../agents/index.ts';
import { attemptEpisodeWithoutStoring, resolveSetup } from '../evolution/index.ts';
import { getGraph, getProject } from '../projects/index.ts';
import { redactConfig } from './redact-config.ts';

const PING = { system: 'This is a test of the connection.', user: 'Reply with the one word "ready".' };

/** Runs one episode under the live version, with no retry. It is not stored, so it affects no score. */
export async function testAgent(
  workspace: Workspace,
  project: string,
  request: AgentTest,
  signal: AbortSignal,
): Promise<AgentTestResult> {
  const config = workspace.getConfig();
  const { live, serving } = getProject(workspace.db, project);
  const setup = resolveSetup(config, {
    agent: request.agent,
    mode: serving.mode,
    guide: serving.guide ?? undefined,
  });
  const task = request.task ?? getExampleTask(config, request.agent);
  const startedAt = performance.now();
  const {
    episode: { id: _id, failure, ...episode },
  } = await attemptEpisodeWithoutStoring({ workspace, project, signal }, createUncappedMeter(), {
    setup,
    subject: { graph: getGraph(workspace.db, project, live), version: live, candidate: null },
    trial: { task: { ...task, id: task.id ?? 'test', split: task.split ?? 'train' }, trial: 0, seed: 1 },
  }).catch((error: unknown) => {
    throw signal.aborted ? new UserError('unavailable', 'The test was stopped.') : error;
  });
  return {
    episode: {
      ...episode,
      failure: failure && redactConfig(failure, config, [setup.agent.model, setup.guide]),
    },
    elapsedMs: performance.now() - startedAt,
  };
}

export async function testModel(config: Config, name: string, signal: AbortSignal): Promise<ModelTestResult> {
  const model = { ...findModel(config, name), retries: 0 };
  const meter = createUncappedMeter();
  const startedAt = performance.now();
  try {
    const reply = await createTextGenerator(model, { meter, signal })(PING);
    return {
      reply: truncateText(reply.trim(), 200),
      usage: meter.getUsage(),
      elapsedMs: performance.now() - startedAt,
    };
  } catch (error) {
    throw new UserError('unavailable', redactConfig(getErrorMessage(error), config, [model]));
  }
}

export function listAgentProblems(config: Config): { agent: string; problem: string }[] {
  return [...config.agents.keys()].flatMap((agent) => {
    const problem = findErrorMessage(() => findAgent(config, agent));
    return problem ? { agent, problem: redactConfig(problem, config, []) } : [];
  });
}

function getExampleTask(config: Config, agent: string): Task {
  const task = EXAMPLES.find(({ environment }) => environment === config.agents.get(agent)?.environment)
    ?.tasks[0];
  if (!task) throw new UserError('invalid', `Give a task to test the agent "${agent}" on.`);
  return task;
}
