import { text } from 'node:stream/consumers';
import { getErrorMessage, truncateText, UserError } from '@procgraph/core';
import { sendRequest } from '../proxy/index.ts';
import type { AgentRunner } from './agent.ts';
import { readResult } from './read-result.ts';

export function createUrlAgent(address: string): AgentRunner {
  const url = new URL(address);
  // The rest of the address may hold a credential.
  const agent = `The agent at ${url.origin}`;
  return {
    async run({ task, seed, openEpisodeUrl, signal }) {
      const body = JSON.stringify({ task, seed, episodeUrl: await openEpisodeUrl() });
      const headers = { 'content-type': 'application/json' };
      const { status, reply } = await sendRequest(url, { method: 'POST', headers, body, signal })
        .then(async ({ status, body }) => ({ status, reply: await text(body) }))
        .catch((error: unknown) => {
          signal.throwIfAborted();
          throw new UserError('unavailable', `${agent} did not answer: ${getErrorMessage(error)}`);
        });
      if (status >= 300)
        throw new UserError(
          'unavailable',
          `${agent} answered HTTP ${status}. ${truncateText(reply, 4000)}`.trim(),
        );
      return readResult(reply, "the agent's reply");
    },
  };
}
