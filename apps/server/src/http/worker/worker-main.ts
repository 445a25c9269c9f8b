/** The entry of a `RouteWorker`'s thread. It listens on no port, and gets only requests that are authenticated. */

import { createServer } from 'node:http';
import { constants, getPriority, setPriority } from 'node:os';
import type { Duplex } from 'node:stream';
import { parentPort, workerData } from 'node:worker_threads';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { openWorkspace } from '../../features/config/index.ts';
import type { AppEnv } from '../../platform/http/context.ts';
import { sendError } from '../../platform/http/errors.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { ROUTES } from '../routes/index.ts';
import { createPortStream } from './port-stream.ts';
import type { WorkerConnection, WorkerOptions } from './route-worker.ts';

const { dataDir, hasLowPriority }: WorkerOptions = workerData;
// Only on Linux does this apply to the calling thread, and not to the whole process.
if (hasLowPriority && process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const workspace = openWorkspace({ data: dataDir });
const requestWorkspaces = new WeakMap<Duplex, Workspace>();

let reportedError: string | null = null;
/** For the main thread's health check. */
function reportWriteError(): void {
  const { writeError } = workspace.db;
  if (writeError !== reportedError) parentPort?.postMessage(writeError);
  reportedError = writeError;
}

const app = new Hono<AppEnv>().onError(sendError);
for (const { method, path, handle } of ROUTES) {
  app.on(method, path, (context) => {
    context.set('workspace', requestWorkspaces.get(context.env.incoming.socket) ?? workspace);
    return handle(context).finally(reportWriteError);
  });
}
const server = createServer({ highWaterMark: 256 * 1024 }, getRequestListener(app.fetch));

parentPort?.on('message', (message: WorkerConnection | 'close') => {
  if (message === 'close') {
    workspace.db.close();
    process.exit();
  }
  const socket = createPortStream(message.port);
  requestWorkspaces.set(socket, { ...workspace, actor: message.actor, getConfig: () => message.config });
  server.emit('connection', socket);
});
