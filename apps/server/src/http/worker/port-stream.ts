import { Duplex } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';

const HIGH_WATER_MARK = 256 * 1024;

/** Bytes, the acknowledgement of the previous bytes, or the end of the stream. */
type Message = Uint8Array | 'ack' | 'end';

/** A byte stream with backpressure between two threads. Destroying one end destroys the other, as with a socket. */
export function createPortStream(port: MessagePort): Duplex {
  const send = (message: Message): void => port.postMessage(message);
  let onAck = (): void => {};
  let owesAck = false;
  const stream = new Duplex({
    highWaterMark: HIGH_WATER_MARK,
    read() {
      if (owesAck) send('ack');
      owesAck = false;
    },
    writev(chunks, callback) {
      onAck = callback;
      send(Buffer.concat(chunks.map(({ chunk }) => chunk)));
    },
    final(callback) {
      send('end');
      callback();
    },
    destroy(error, callback) {
      port.close();
      callback(error);
    },
  });
  port.on('message', (message: Message) => {
    if (message === 'ack') onAck();
    else if (message === 'end') stream.push(null);
    else if (stream.push(message)) send('ack');
    else owesAck = true;
  });
  // Bytes that have arrived stay readable.
  port.on('close', () => stream.once('end', () => stream.destroy()).push(null));
  return stream;
}
