import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { spawnCli } from '../../testing/cli.ts';
import { createTempDirectory } from '../../testing/server.ts';
import { isSameUserByLsof, isSameUserByProc } from './peer-user.ts';

/** Only root can start a process as another user. */
const isRoot = process.geteuid?.() === 0;
const BECOME_OTHER_USER = 'process.setuid(65534);';

/** Returns the server's end of a connection from a child process, which first runs `setup`. */
async function acceptConnection({ setup = '', listenOn = '127.0.0.1', connectTo = listenOn } = {}) {
  const server = createServer({ allowHalfOpen: true });
  await once(server.listen(0, listenOn), 'listening');
  const child = spawn(process.execPath, [
    '-e',
    `${setup} net.connect(${server.address().port}, '${connectTo}')`,
  ]);
  const [socket] = await once(server, 'connection');
  onTestFinished(() => {
    child.kill();
    socket.destroy();
    server.close();
  });
  return { socket, child };
}

describe.for([
  ['/proc', isSameUserByProc, process.platform === 'linux'],
  ['lsof', isSameUserByLsof, !spawnSync('lsof', ['-v']).error],
])('the lookup through %s', ([, isSameUser, isAvailable]) => {
  const hasIpv6 = Object.values(networkInterfaces())
    .flat()
    .some(({ address }) => address === '::1');

  it.runIf(isAvailable)('recognizes the same user until the client has closed its socket', async () => {
    const { socket, child } = await acceptConnection();
    expect(await isSameUser(socket)).toBe(true);
    child.kill();
    await once(child, 'exit');
    expect(await isSameUser(socket)).toBe(false);
  });

  it.runIf(isAvailable && hasIpv6)('recognizes an IPv6 client', async () => {
    expect(await isSameUser((await acceptConnection({ listenOn: '::1' })).socket)).toBe(true);
    expect(await isSameUser((await acceptConnection({ connectTo: '::ffff:127.0.0.1' })).socket)).toBe(true);
  });

  it.runIf(isAvailable && isRoot)('does not recognize another user', async () => {
    expect(await isSameUser((await acceptConnection({ setup: BECOME_OTHER_USER })).socket)).toBe(false);
  });
});

it.runIf(isRoot)('serves by default only its owner and whoever has a token', async () => {
  const directory = createTempDirectory();
  const server = spawnCli(directory, ['serve', '--port', '0', '--no-open', '--json']);
  onTestFinished(() => server.kill('SIGKILL'));
  const { url } = JSON.parse((await once(createInterface(server.stdout), 'line'))[0]);
  const token = readFileSync(join(directory, '.procgraph/token'), 'utf8').trim();
  const getStatuses = async (setup) => {
    const script = `${setup}
      for (const key of ['', 'sk-unused', '${token}'])
        console.log((await fetch('${url}/api/projects', { headers: { 'x-api-key': key } })).status + '');`;
    return (await promisify(execFile)(process.execPath, ['-e', script])).stdout.trim().split('\n');
  };
  expect(await getStatuses('')).toEqual(['200', '200', '200']);
  expect(await getStatuses(BECOME_OTHER_USER)).toEqual(['401', '401', '200']);
});
