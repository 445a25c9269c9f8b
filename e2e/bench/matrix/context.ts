import type { ChildProcessWithoutNullStreams as Child } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import {
  type AnyEndpoint,
  assertOk,
  callEndpoint,
  type Endpoint,
  getUrl,
  type RequestOf,
  type ResponseOf,
} from '../../../packages/api/src/index.ts';
import type { Graph } from '../../../packages/core/src/index.ts';
import { readJsonOutput, runCli, spawnCli } from '../harness.ts';

/** A dataset whose data has the project "p". */
export interface Dataset {
  /** How many there are of whatever dimension. */
  size: number;
  graph: Graph;
  path: string;
}

export interface Context extends Dataset {
  getFilePath(name: string): string;
  spawnCommand(...args: string[]): Child;
  runCli<Json>(...args: string[]): Promise<Json>;
  /** Makes a project with the graph alone, and returns its name. */
  createEmptyProject(): Promise<string>;
}

/** The project is "p" unless it is named. */
type Request<E extends Endpoint> = Omit<RequestOf<E>, 'project'> & { project?: string };

export interface ServerContext extends Context {
  url: string;
  callApi<E extends Endpoint>(endpoint: E, request: Request<E>): Promise<ResponseOf<E>>;
  /** For the calls that send or get something other than our JSON. */
  sendRequest(endpoint: AnyEndpoint, request?: object, init?: RequestInit): Promise<Response>;
}

export function createContext(dataset: Dataset, onSpawn?: (child: Child) => void): Context {
  const { path } = dataset;
  const spawnCommand = (...args: string[]): Child => {
    const child = spawnCli(path, args);
    onSpawn?.(child);
    return child;
  };
  return {
    ...dataset,
    spawnCommand,
    getFilePath: (name) => join(path, name),
    runCli: (...args) => readJsonOutput(spawnCommand(...args)),
    async createEmptyProject() {
      const name = randomUUID();
      await runCli(path, 'init', name, '--graph', 'graph.json', '--policy', 'policy.json');
      return name;
    },
  };
}

export function createApiClient(baseUrl: string): ServerContext['callApi'] {
  return (endpoint, request) =>
    callEndpoint(endpoint, { project: 'p', ...request } as unknown as RequestOf<typeof endpoint>, {
      baseUrl,
    });
}

export function createServerContext(dataset: Dataset, url: string): ServerContext {
  return {
    ...createContext(dataset),
    url,
    callApi: createApiClient(url),
    async sendRequest(endpoint, request, init) {
      const address = url + getUrl(endpoint, { project: 'p', ...request });
      const response = await fetch(address, { method: endpoint.method, ...init });
      await assertOk(response);
      return response;
    },
  };
}
