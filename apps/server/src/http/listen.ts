import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { getErrorMessage, UserError } from '@procgraph/core';
import { resumePurge } from '../features/backup/index.ts';
import { watchIdleEpisodes } from '../features/episodes/index.ts';
import { isLoopback } from '../platform/auth/tokens.ts';
import type { Workspace } from '../platform/workspace.ts';
import { type AppOptions, createApp } from './app.ts';
import { ROUTES } from './routes/index.ts';
import { offloadHeavyWork } from './worker/offload.ts';

/**
 * An upload may take hours. The keep-alive timeout exceeds a reverse proxy's 60 s, so that the proxy closes idle
 * connections first.
 */
const TIMEOUTS = { requestTimeout: 0, headersTimeout: 70_000, keepAliveTimeout: 65_000 };
const WILDCARD_ADDRESSES = ['0.0.0.0', '::'];

export interface ListenOptions extends AppOptions {
  host: string;
  port: number;
  /** Serves heavy routes in worker threads, so that they do not delay agents. */
  usesWorkers?: boolean;
}

export interface Listener {
  origin: string;
  close(): Promise<void>;
}

export async function listen(
  workspace: Workspace,
  { host, port, usesWorkers, ...options }: ListenOptions,
): Promise<Listener> {
  if ((options.trustsOwner ?? !options.tokens) && !isLoopback(host))
    throw new UserError('invalid', `Listening on ${host}, beyond loopback, needs a token.`);
  await resumePurge(workspace.db);
  const workers = usesWorkers ? offloadHeavyWork(ROUTES, workspace) : undefined;
  const app = createApp(workspace, workers?.routes ?? ROUTES, options);
  const server = createServer(TIMEOUTS, getRequestListener(app.fetch));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new UserError(
      'unavailable',
      `Cannot listen on ${host}:${port} (${getErrorMessage(error)}). Choose another with --port.`,
    );
  }
  const name = WILDCARD_ADDRESSES.includes(host) ? '127.0.0.1' : host;
  const origin = `http://${name.includes(':') ? `[${name}]` : name}:${(server.address() as AddressInfo).port}`;
  workspace.host.getOrigin = async () => origin;
  const stopWatching = watchIdleEpisodes(workspace.db);
  return {
    origin,
    async close() {
      stopWatching();
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await Promise.all([closed, workers?.close()]);
    },
  };
}
