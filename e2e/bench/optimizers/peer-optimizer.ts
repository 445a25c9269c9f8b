import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Split, toText } from '../../../packages/core/src/index.ts';
import { createScratchDirectory } from '../harness.ts';
import type { Optimizer } from './optimize.ts';
import type { Conditions } from './testbed.ts';

/** A line of a peer's stdout. peers/testbed.py is the other side. */
type PeerMessage = { best: string } | { prompt: string; taskIds: string[] };

/** Runs a Python script of peers/, which tunes the system prompt and asks for its episodes over stdio. */
export function createPeerOptimizer({ tasks, systemPrompt }: Conditions, script: string[]): Optimizer {
  const listIds = (name: Split): string[] => tasks.filter(({ split }) => split === name).map(({ id }) => id);
  let best = systemPrompt;
  return {
    async run({ gateway, evaluate }, signal) {
      const peer = spawn('uv', ['run', '--quiet', '--frozen', ...script], {
        cwd: join(import.meta.dirname, 'peers'),
        stdio: ['pipe', 'pipe', 'inherit'],
        signal,
      });
      const sendMessage = (message: object): void => void peer.stdin.write(`${JSON.stringify(message)}\n`);
      const answerRequests = async (): Promise<void> => {
        for await (const line of createInterface(peer.stdout)) {
          const message: PeerMessage = JSON.parse(line);
          if ('best' in message) best = message.best;
          else {
            const batch = message.taskIds.flatMap((taskId) => tasks.filter(({ id }) => id === taskId));
            const { episodes } = await evaluate(message, batch);
            // Procgraph's refiner is shown a task's `expected` too.
            sendMessage(
              episodes.map((episode, index) => ({
                ...episode,
                expected: toText(batch[index]?.expected ?? ''),
              })),
            );
          }
        }
      };
      sendMessage({
        base_url: gateway.getBaseUrl('reflection'),
        system_prompt: systemPrompt,
        train_ids: listIds('train'),
        validation_ids: listIds('validation'),
        output_directory: createScratchDirectory(),
      });
      try {
        const [[status]] = await Promise.all([once(peer, 'close'), answerRequests()]);
        if (status !== 0) throw new Error(`${script[0]} exited with ${status}.`);
      } finally {
        peer.kill();
      }
    },
    getBest: async () => (best === systemPrompt ? null : { prompt: best }),
  };
}
