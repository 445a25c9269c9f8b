import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { getCompileCacheDir } from 'node:module';
import { dirname, extname } from 'node:path';
import { pipeline } from 'node:stream';
import { type MessagePort, Worker } from 'node:worker_threads';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { getErrorMessage, UserError } from '@procgraph/core';
import type { Config } from '../../platform/config/load-config.ts';
import type { AppContext } from '../../platform/http/context.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { PortAgent } from './port-agent.ts';

/** The bundle has the entry beside this module too. */
const ENTRY = new URL(`worker-main${extname(import.meta.url)}`, import.meta.url);
const IDLE_TIMEOUT_MS = 5 * 60_000;

export interface WorkerOptions {
  dataDir: string;
  /** The thread yields the CPU to the request thread and to other programs. */
  hasLowPriority: boolean;
}

/** A connection for one actor's authenticated requests, whose HTTP bytes follow on `port`. */
export interface WorkerConnection {
  port: MessagePort;
  actor: string;
  config: Config;
}

/** Serves requests in a thread with its own database connection. The thread starts on demand and ends when idle. */
export class RouteWorker {
  readonly #workspace: Workspace;
  readonly #options: WorkerOptions;
  #worker: Worker | undefined;
  #pool: { agent: PortAgent; worker: Worker; actor: string; config: Config } | undefined;
  #requestCount = 0;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(workspace: Workspace, { hasLowPriority }: Pick<WorkerOptions, 'hasLowPriority'>) {
    this.#workspace = workspace;
    this.#options = { dataDir: workspace.dataDir, hasLowPriority };
  }

  async forward({ env: { incoming, outgoing }, var: { workspace } }: AppContext): Promise<Response> {
    if (outgoing.destroyed) return RESPONSE_ALREADY_SENT;
    const { method, url: path, headers } = incoming;
    const forwarded = request({ method, path, headers, agent: this.#getAgent(workspace) });
    outgoing.once('close', () => {
      forwarded.destroy();
      this.#release();
    });
    // After the response has begun, a failure shows as a truncated body.
    incoming.pipe(forwarded.on('error', () => {}));
    const [response] = (await once(forwarded, 'response').catch((error: unknown) => {
      throw new UserError('unavailable', `The worker thread did not respond: ${getErrorMessage(error)}.`);
    })) as [IncomingMessage];
    const {
      connection: _,
      'keep-alive': __,
      'transfer-encoding': ___,
      ...responseHeaders
    } = response.headers;
    pipeline(response, outgoing.writeHead(response.statusCode ?? 500, responseHeaders), () => {});
    return RESPONSE_ALREADY_SENT;
  }

  /** The thread finishes its current transaction first. */
  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    clearTimeout(this.#idleTimer);
    worker?.postMessage('close');
    if (worker) await new Promise((resolve) => worker.once('exit', resolve));
  }

  /** Connections are reused while the thread, the actor and the config stay the same. */
  #getAgent({ actor, getConfig }: Workspace): PortAgent {
    const config = getConfig();
    const worker = this.#acquire();
    const pool = this.#pool;
    if (pool?.worker === worker && pool.actor === actor && pool.config === config) return pool.agent;
    pool?.agent.closeWhenIdle();
    const agent = new PortAgent((port) =>
      worker.postMessage({ port, actor, config } satisfies WorkerConnection, [port]),
    );
    this.#pool = { agent, worker, actor, config };
    return agent;
  }

  #acquire(): Worker {
    this.#requestCount++;
    clearTimeout(this.#idleTimer);
    if (this.#worker) return this.#worker;
    const cacheDirectory = getCompileCacheDir();
    const worker = new Worker(ENTRY, {
      workerData: this.#options,
      env: { ...process.env, ...(cacheDirectory && { NODE_COMPILE_CACHE: dirname(cacheDirectory) }) },
    });
    this.#worker = worker;
    return worker
      .on('message', (writeError: string | null) => {
        this.#workspace.db.writeError = writeError;
      })
      .on('error', (error: Error) => console.error(`A worker thread failed. ${error.stack}`))
      .on('exit', () => {
        if (this.#worker === worker) this.#worker = undefined;
      });
  }

  #release(): void {
    if (--this.#requestCount === 0) this.#idleTimer = setTimeout(() => this.close(), IDLE_TIMEOUT_MS).unref();
  }
}
