import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { findFreePort } from './free-port.ts';

/** A redis-server of the caller's own, on a free loopback port, that keeps nothing on disk. */
export async function startRedis(
  requestedPort?: number,
): Promise<{ url: string; port: number; stop(): Promise<unknown> }> {
  const port = requestedPort ?? (await findFreePort());
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', '']);
  for await (const line of createInterface(server.stdout)) {
    if (line.includes('Ready to accept')) break;
  }
  server.stdout.resume();
  const exited = once(server, 'exit');
  return { url: `redis://127.0.0.1:${port}`, port, stop: async () => server.kill() && exited };
}
