import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** A loopback port for a program that cannot pick its own. */
export async function findFreePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
