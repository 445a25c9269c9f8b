import { Agent } from 'node:http';
import type { Duplex } from 'node:stream';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { createPortStream } from './port-stream.ts';

/** `Agent` calls these on a pooled socket. */
const TCP_METHODS = { ref() {}, unref() {}, setKeepAlive() {}, setTimeout() {} };

/** A pool of HTTP connections to another thread. `sendPort` hands the thread its end of each new connection. */
export class PortAgent extends Agent {
  readonly #sendPort: (port: MessagePort) => void;

  constructor(sendPort: (port: MessagePort) => void) {
    super({ keepAlive: true });
    this.#sendPort = sendPort;
  }

  override createConnection(): Duplex {
    const { port1, port2 } = new MessageChannel();
    this.#sendPort(port2);
    return Object.assign(createPortStream(port1), TCP_METHODS);
  }

  closeWhenIdle(): void {
    this.maxFreeSockets = 0;
    for (const socket of Object.values(this.freeSockets).flat()) socket?.destroy();
  }
}
