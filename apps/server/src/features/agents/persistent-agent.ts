import type { Command } from '../../platform/process/process-tree.ts';
import type { Host } from '../../platform/workspace.ts';
import { createSecret } from '../episodes/index.ts';
import type { AgentRunner, Attempt, EpisodeSecret } from './agent.ts';
import { buildAgentEnvironment } from './command-agent.ts';
import { PersistentProcess } from './persistent-process.ts';
import { readResult } from './read-result.ts';

/** A queue worker is not told that a run has ended. */
const IDLE_TIMEOUT_MS = 10 * 60_000;

interface Instance {
  process: PersistentProcess;
  /** Its base URLs hold this secret, which leads to whichever episode it is running. */
  secret: EpisodeSecret;
}

interface IdleInstance extends Instance {
  runId: number;
  /** Equal for agents that can share a process. */
  key: string;
  idleTimer: NodeJS.Timeout;
}

const idleInstancesByHost = new WeakMap<Host, Set<IdleInstance>>();

/**
 * Reuses a process for the episodes of one run, one episode at a time, so there are as many processes as concurrent
 * episodes. No process serves two runs, because the agent's code may have changed between them.
 */
export function createPersistentAgent(
  command: Command,
  directory: string,
  scriptDigests: string[],
): AgentRunner {
  const key = JSON.stringify([directory, command, scriptDigests]);

  const startInstance = async (attempt: Attempt): Promise<Instance> => {
    const secret = createSecret();
    // Python would otherwise buffer the result line, since stdout is a pipe.
    const env = { PYTHONUNBUFFERED: '1', ...buildAgentEnvironment(await attempt.openEpisodeUrl(secret)) };
    return { process: new PersistentProcess(command, directory, env), secret };
  };

  return {
    async run(attempt) {
      const { task, seed, signal } = attempt;
      const input = { task, seed, episodeUrl: await attempt.openEpisodeUrl() };
      for (;;) {
        const reused = takeIdleInstance(attempt, key);
        if (reused) await attempt.openEpisodeUrl(reused.secret);
        const instance = reused ?? (await startInstance(attempt));
        try {
          return readResult(await instance.process.exchangeLine(input, signal), "the agent's result line");
        } catch (error) {
          // An agent may exit between episodes, which can be noticed only after the next one has been sent.
          if (!reused?.process.hasExitedCleanly || signal.aborted) throw error;
        } finally {
          await releaseInstance(attempt, key, instance);
        }
      }
    },
  };
}

export async function stopPersistentAgents(host: Host, runId: number): Promise<void> {
  const instances = [...getIdleInstances(host)].filter((instance) => instance.runId === runId);
  await Promise.all(instances.map((instance) => removeIdleInstance(host, instance).process.stop()));
}

function takeIdleInstance({ host, runId }: Attempt, key: string): Instance | undefined {
  const instance = getIdleInstances(host)
    .values()
    .find((idle) => idle.runId === runId && idle.key === key && idle.process.isUsable);
  return instance && removeIdleInstance(host, instance);
}

async function releaseInstance(
  { host, runId }: Attempt,
  key: string,
  { process, secret }: Instance,
): Promise<void> {
  if (!process.isUsable) return;
  if (runId === null) return process.stop();
  const idleTimer = setTimeout(() => removeIdleInstance(host, idle).process.stop(), IDLE_TIMEOUT_MS).unref();
  const idle = { process, secret, runId, key, idleTimer };
  getIdleInstances(host).add(idle);
}

function removeIdleInstance(host: Host, instance: IdleInstance): Instance {
  clearTimeout(instance.idleTimer);
  getIdleInstances(host).delete(instance);
  return instance;
}

function getIdleInstances(host: Host): Set<IdleInstance> {
  return idleInstancesByHost.getOrInsertComputed(host, () => new Set());
}
