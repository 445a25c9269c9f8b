import { type ChildProcessWithoutNullStreams as Child, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

// With PROCGRAPH_WEB naming a build of the web app, the server runs from source and needs no bundling.
const ENTRY = process.env.PROCGRAPH_WEB ? '../../apps/server/src/main.ts' : '../../bin/procgraph.js';
export const MAIN = fileURLToPath(new URL(ENTRY, import.meta.url));

const directories: string[] = [];
const running = new Set<Child>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  for (const directory of directories) rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
});

/** A file that is not text is written as JSON. */
export function writeFiles(directory: string, files: Record<string, unknown>): void {
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(directory, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

/** A directory that lasts until the benchmark exits. */
export function createScratchDirectory(files: Record<string, unknown> = {}): string {
  const directory = mkdtempSync(join(tmpdir(), 'procgraph-bench-'));
  directories.push(directory);
  writeFiles(directory, files);
  return directory;
}

export function spawnCli(directory: string, args: readonly string[]): Child {
  const child = spawn(process.execPath, [MAIN, ...args, '--json'], { cwd: directory });
  running.add(child.on('exit', () => running.delete(child)));
  return child;
}

/** Waits for a command to end, and returns its JSON. */
export async function readJsonOutput<Json>(child: Child): Promise<Json> {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (status !== 0)
    throw new Error(`procgraph ${child.spawnargs.slice(2).join(' ')} exited with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

export function runCli<Json>(directory: string, ...args: string[]): Promise<Json> {
  return readJsonOutput(spawnCli(directory, args));
}

/** The JSON that a command which keeps running prints once it is ready. */
export async function readReadyMessage<Json>(child: Child): Promise<Json> {
  for await (const line of createInterface(child.stdout)) return JSON.parse(line);
  throw new Error(`procgraph ${child.spawnargs.slice(2).join(' ')} ended before it was ready.`);
}

export async function stopProcess(child: Child): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}

export interface Server {
  url: string;
  pid: number;
  stop(): Promise<void>;
}

export async function startServer(directory: string, ...args: string[]): Promise<Server> {
  const child = spawnCli(directory, ['serve', '--port', '0', '--no-open', ...args]);
  child.stderr.on('data', (chunk) => process.stderr.write(chunk));
  const { url } = await readReadyMessage<{ url: string }>(child);
  return { url, pid: child.pid ?? 0, stop: () => stopProcess(child) };
}
