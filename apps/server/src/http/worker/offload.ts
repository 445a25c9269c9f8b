import type { IncomingHttpHeaders } from 'node:http';
import { type AnyEndpoint, episodesApi, proxyApi } from '@procgraph/api';
import { MEGABYTE } from '@procgraph/core';
import { checkpointInBackground } from '../../platform/db/checkpointer.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Workspace } from '../../platform/workspace.ts';
import type { Route } from '../route.ts';
import { HEAVY_ENDPOINTS } from './heavy-routes.ts';
import { RouteWorker } from './route-worker.ts';

/** Up to these sizes, a request takes about as long as starting a thread, or less. */
const MAX_INLINE_DATABASE_BYTES = 32 * MEGABYTE;
const MAX_INLINE_BODY_BYTES = 4 * MEGABYTE;
/** An agent counts as active for this long after its last request. */
const AGENT_TIMEOUT_MS = 5 * 60_000;

const AGENT_ENDPOINTS = [proxyApi, episodesApi]
  .flatMap((api) => Object.values<AnyEndpoint>(api))
  .filter(({ access }) => access);

/**
 * Moves WAL checkpoints to a worker thread, and heavy routes too, unless the work is small and no agent is active.
 * Returns the routes to serve on this thread.
 */
export function offloadHeavyWork(
  routes: readonly Route[],
  workspace: Workspace,
): { routes: Route[]; close(): Promise<unknown> } {
  const groups = Object.entries(HEAVY_ENDPOINTS).map(([name, endpoints]) => ({
    endpoints,
    worker: new RouteWorker(workspace, { hasLowPriority: name === 'jobs' }),
  }));
  const stopCheckpoints = checkpointInBackground(workspace.db);
  let agentActiveUntil = 0;

  function wrapHandler({ endpoint, handle }: Route): Route['handle'] {
    if (AGENT_ENDPOINTS.includes(endpoint)) {
      return (context) => {
        agentActiveUntil = performance.now() + AGENT_TIMEOUT_MS;
        return handle(context);
      };
    }
    const worker = groups.find(({ endpoints }) => endpoints.includes(endpoint))?.worker;
    if (!worker) return handle;
    return (context) =>
      performance.now() > agentActiveUntil &&
      isSmallWork(workspace.db, endpoint, context.env.incoming.headers)
        ? handle(context)
        : worker.forward(context);
  }

  return {
    routes: routes.map((route) => ({ ...route, handle: wrapHandler(route) })),
    close: () => Promise.all([stopCheckpoints(), ...groups.map(({ worker }) => worker.close())]),
  };
}

function isSmallWork(db: Db, endpoint: AnyEndpoint, headers: IncomingHttpHeaders): boolean {
  // Only a job takes an upload, whose size has no limit. OTLP exporters send their small batches chunked too.
  if (headers['transfer-encoding'] && HEAVY_ENDPOINTS.jobs.includes(endpoint)) return false;
  const bodyBytes = Number(headers['content-length'] ?? 0);
  const size = db.get<{ bytes: number }>(
    'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size',
  );
  return bodyBytes <= MAX_INLINE_BODY_BYTES && (size?.bytes ?? 0) <= MAX_INLINE_DATABASE_BYTES;
}
