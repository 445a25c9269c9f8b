import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { callEndpoint, type Endpoint, type RequestOf, type ResponseOf } from '@procgraph/api';
import { checkGraph, DEFAULT_POLICY, filterErrors, graphSchema } from '@procgraph/core';
import Sqlite from 'better-sqlite3';

export interface StartedProcess {
  /** Its first line of output, if it got that far. */
  firstLine: Promise<string | undefined>;
  ended: Promise<{ status: number | null; stderr: string }>;
  /** Sends SIGKILL, and checks the database. False if the process had ended by itself. */
  kill(): Promise<boolean>;
}

export interface StartedServer extends StartedProcess {
  url: string;
  callApi<E extends Endpoint>(endpoint: E, request: RequestOf<E>): Promise<ResponseOf<E>>;
}

/**
 * Kills at `killCount` seeded moments and throws at the first violated invariant. Returns the number of kills per
 * state.
 */
export type Scenario = (
  sandbox: Sandbox,
  random: () => number,
  killCount: number,
) => Promise<Record<string, number>>;

/** A temporary directory in which Procgraph processes are started and killed. */
export class Sandbox {
  readonly directory = mkdtempSync(join(tmpdir(), 'procgraph-crash-'));
  readonly #main: string;
  readonly #abortController = new AbortController();

  constructor(main: string) {
    this.#main = main;
  }

  writeFile(name: string, content: string): void {
    writeFileSync(join(this.directory, name), content);
  }

  startCli(...args: string[]): StartedProcess {
    const child = spawn(process.execPath, [this.#main, ...args, '--json'], {
      cwd: this.directory,
      signal: this.#abortController.signal,
      killSignal: 'SIGKILL',
    }).on('error', () => {});
    const stderr = text(child.stderr);
    const ended = new Promise((resolve) => child.on('close', resolve)).then(async () => ({
      status: child.exitCode,
      stderr: await stderr,
    }));
    const firstLine = Promise.race([
      once(createInterface(child.stdout), 'line').then(([first]) => String(first)),
      ended.then(() => undefined),
    ]);
    const kill = async (): Promise<boolean> => {
      child.kill('SIGKILL');
      const { status, stderr } = await ended;
      assert.ok(!status, stderr);
      this.#assertDatabaseValid();
      return status === null;
    };
    return { firstLine, ended, kill };
  }

  async runCli(...args: string[]): Promise<void> {
    const { status, stderr } = await this.startCli(...args).ended;
    assert.equal(status, 0, stderr);
  }

  async startServer(): Promise<StartedServer> {
    const started = this.startCli('serve', '--port', '0', '--no-open');
    const { url } = JSON.parse((await started.firstLine) ?? assert.fail((await started.ended).stderr));
    return {
      ...started,
      url,
      callApi: (endpoint, request) => callEndpoint(endpoint, request, { baseUrl: url }),
    };
  }

  /** Read-only, so that recovering from a crash is left to the next process. */
  selectRows<Row>(sql: string, ...values: unknown[]): Row[] {
    const db = new Sqlite(join(this.directory, '.procgraph/procgraph.db'), { readonly: true });
    try {
      return db.prepare(sql).all(...values) as Row[];
    } finally {
      db.close();
    }
  }

  close(): void {
    this.#abortController.abort();
    rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }

  #assertDatabaseValid(): void {
    assert.deepEqual(this.selectRows('PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
    assert.deepEqual(this.selectRows('PRAGMA foreign_key_check'), []);
    const heads = 'SELECT graph FROM projects LEFT JOIN versions ON project = id AND number = head';
    for (const { graph } of this.selectRows<{ graph: string }>(heads))
      assert.deepEqual(filterErrors(checkGraph(graphSchema.parse(JSON.parse(graph)), DEFAULT_POLICY)), []);
  }
}

export async function waitUntil(
  description: string,
  condition: () => boolean | Promise<boolean>,
): Promise<void> {
  for (const deadline = Date.now() + 120_000; !(await condition()); await sleep(5))
    assert.ok(Date.now() < deadline, `Gave up waiting until ${description}.`);
}

/** A kill makes `fetch` fail with a TypeError. Any other error is rethrown. */
export function ignoreConnectionError(error: unknown): undefined {
  const cause = error instanceof Error ? error.cause : undefined;
  if (!(error instanceof TypeError || cause instanceof TypeError)) throw error;
}

export function incrementCount(counts: Record<string, number>, state: string): void {
  counts[state] = (counts[state] ?? 0) + 1;
}
