import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { isIPv4, type Socket } from 'node:net';
import { endianness } from 'node:os';

/** The kernel can skip a row of /proc/net/tcp while other sockets open and close. */
const MAX_LOOKUP_ATTEMPTS = 3;

const results = new WeakMap<Socket, Promise<boolean>>();

/**
 * Whether the other end of a loopback connection belongs to the OS user of this process. False if the OS cannot
 * tell, as on Windows. Looked up once per connection.
 */
export function isSameUser(socket: Socket): Promise<boolean> {
  const lookUp = process.platform === 'linux' ? isSameUserByProc : isSameUserByLsof;
  return results.getOrInsertComputed(socket, () => lookUp(socket).catch(() => false));
}

export async function isSameUserByProc(socket: Socket): Promise<boolean> {
  const { remoteAddress = '', remotePort = 0, localAddress = '', localPort = 0 } = socket;
  // A dual-stack client, such as Java's, reaches an IPv4 address through an IPv6 socket.
  const families = isIPv4(remoteAddress) ? (['tcp', 'tcp6'] as const) : (['tcp6'] as const);
  for (let attempt = 0; attempt < MAX_LOOKUP_ATTEMPTS; attempt++) {
    for (const family of families) {
      const table = await readSocketTable[family]();
      const client = formatEndpoint(remoteAddress, remotePort, family);
      const start = table.indexOf(` ${client} ${formatEndpoint(localAddress, localPort, family)} `);
      if (start < 0) continue;
      const [uid, , inode] = table.slice(start, table.indexOf('\n', start)).trim().split(/ +/).slice(6);
      // A socket that its process has closed has no inode, and may be listed under uid 0.
      return inode !== '0' && Number(uid) === process.geteuid?.();
    }
  }
  return false;
}

export function isSameUserByLsof({
  remotePort,
  remoteAddress,
  localPort,
  localAddress,
}: Socket): Promise<boolean> {
  const uid = process.geteuid?.();
  if (uid === undefined) return Promise.resolve(false);
  const connection = `n${remoteAddress}:${remotePort}->${localAddress}:${localPort}`;
  const { promise, resolve } = Promise.withResolvers<boolean>();
  execFile('lsof', ['-nPa', `-u${uid}`, `-iTCP:${remotePort}`, '-Fn'], (_, stdout) =>
    resolve(stdout.replace(/[[\]]/g, '').split('\n').includes(connection)),
  );
  return promise;
}

const readSocketTable = {
  tcp: createBatchedReader('/proc/net/tcp'),
  tcp6: createBatchedReader('/proc/net/tcp6'),
};

/** A read takes milliseconds, so callers that arrive during one read share the next. */
function createBatchedReader(file: string): () => Promise<string> {
  let current: Promise<unknown> = Promise.resolve();
  let next: Promise<string> | undefined;
  return () => {
    next ??= current.then(() => {
      next = undefined;
      const read = readFile(file, 'latin1').catch(() => '');
      current = read;
      return read;
    });
    return next;
  };
}

/** As /proc/net/tcp prints it: hexadecimal 32-bit words in host byte order. The only IPv6 loopback address is ::1. */
function formatEndpoint(address: string, port: number, family: 'tcp' | 'tcp6'): string {
  const bytes = Buffer.alloc(16);
  bytes.set(isIPv4(address) ? [255, 255, ...address.split('.').map(Number)] : [0, 0, 0, 0, 0, 1], 10);
  if (endianness() === 'LE') bytes.swap32();
  return `${bytes.toString('hex', family === 'tcp' ? 12 : 0)}:${port.toString(16).padStart(4, '0')}`.toUpperCase();
}
