import { once } from 'node:events';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatPercent, UserError } from '@procgraph/core';
import { openWorkspace } from '../../features/config/index.ts';
import type { JobResult } from '../../features/evolution/index.ts';
import { createCommand, rootCommand } from '../command.ts';
import { listenOnDemand } from '../listen-on-demand.ts';
import { parsePositiveInteger } from '../options.ts';
import { printProgress, printResult } from '../report.ts';

export const command = createCommand({
  usage: 'worker',
  description: "run episodes from the queue, with this config's agents",
  examples: ['worker', 'worker --config gpu-host.yaml --concurrency 8'],
})
  .option('--concurrency <n>', 'episodes at once', parsePositiveInteger, 4)
  .action(async ({ concurrency }) => {
    // Episodes are returned to their run, so the worker's data directory is temporary.
    using directory = mkdtempDisposableSync(join(tmpdir(), 'procgraph-worker-'));
    await using workspace = openWorkspace({ ...rootCommand.opts(), data: directory.path });
    const { queue, file } = workspace.getConfig();
    if (!queue) throw new UserError('invalid', `A worker needs "queue: {redis: URL}" in ${file}.`);
    await using _listener = listenOnDemand(workspace);
    const { startWorker } = await import('../../features/evolution/queue/worker.ts');
    const stop = await startWorker(workspace, {
      redis: queue.redis,
      concurrency,
      onEpisode: logEpisodeResult,
    });
    printResult({ ready: true, concurrency }, `Waiting for episodes, ${concurrency} at once.`);
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    await stop();
  });

function logEpisodeResult({ episode: { taskId, score, failure } }: JobResult): void {
  printProgress(`${taskId}: ${score === null ? `unscored. ${failure}` : formatPercent(score)}`);
}
