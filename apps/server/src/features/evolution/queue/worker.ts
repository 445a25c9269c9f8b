import { addUsage, NO_USAGE, parseOrThrow } from '@procgraph/core';
import { Worker } from 'bullmq';
import type { Workspace } from '../../../platform/workspace.ts';
import { createProject } from '../../projects/index.ts';
import { attemptEpisodeWithoutStoring } from '../runs/attempt.ts';
import { createReusingMeter } from '../runs/reusing-meter.ts';
import { resolveSetup } from '../runs/setup.ts';
import { CANCEL_CHANNEL, connectRedis, type JobResult, jobSchema, QUEUE_NAME } from './protocol.ts';

const PROJECT = 'worker';

/** A dead worker's episodes go to another within 15 s; one that kills three workers in a row fails its run. */
const STALL_OPTIONS = { lockDuration: 10_000, stalledInterval: 2500, maxStalledCount: 2 };

export interface WorkerOptions {
  redis: string;
  concurrency: number;
  onEpisode?(result: JobResult): void;
}

/** Runs queued episodes in a temporary workspace. The returned function waits for active jobs and stops the worker. */
export async function startWorker(
  temporaryWorkspace: Workspace,
  { redis, concurrency, onEpisode }: WorkerOptions,
): Promise<() => Promise<void>> {
  createProject(temporaryWorkspace, { id: PROJECT });
  const connection = await connectRedis(redis);
  const worker = new Worker(
    QUEUE_NAME,
    async ({ data }, _token, signal) => {
      const result = await processJob(temporaryWorkspace, data, signal);
      onEpisode?.(result);
      return result;
    },
    { connection, concurrency, ...STALL_OPTIONS },
  ).on('error', () => {});
  const subscriber = await connectRedis(redis);
  await subscriber.on('message', (_channel, job: string) => worker.cancelJob(job)).subscribe(CANCEL_CHANNEL);
  await worker.waitUntilReady();
  return async () => {
    await worker.close();
    subscriber.disconnect();
    connection.disconnect();
  };
}

async function processJob(
  workspace: Workspace,
  data: unknown,
  signal: AbortSignal = new AbortController().signal,
): Promise<JobResult> {
  const { setup, graph, version, trial, replies } = parseOrThrow(jobSchema, data, 'The job');
  const calls: Pick<JobResult, 'replies' | 'spent' | 'saved' | 'halt'> = {
    replies: {},
    spent: NO_USAGE,
    saved: NO_USAGE,
    halt: null,
  };
  const meter = createReusingMeter({
    findReply: (key) => replies[key],
    addSavedUsage(usage) {
      calls.saved = addUsage(calls.saved, usage);
    },
    beginCall:
      (key) =>
      (usage = NO_USAGE, reply) => {
        calls.spent = addUsage(calls.spent, usage);
        if (reply !== undefined) calls.replies[key] = { usage, reply };
      },
    halt(reason) {
      calls.halt = reason;
    },
  });
  const owner = { workspace, project: PROJECT, signal };
  const work = {
    setup: resolveSetup(workspace.getConfig(), setup),
    subject: { graph, version, candidate: null },
    trial,
  };
  return { ...(await attemptEpisodeWithoutStoring(owner, meter, work)), ...calls };
}
