import { Buffer } from 'node:buffer';
import { formatMegabytes, UserError } from '@procgraph/core';
import { MAX_RECORD_BYTES } from '../limits.ts';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface Line {
  number: number;
  /** With its line break. */
  bytes: Uint8Array;
}

const LINE_FEED = 0x0a;

/**
 * Yields the lines that each chunk completes. They stay bytes, so that an encoding error affects only its own
 * line.
 */
export async function* splitLines(chunks: Chunks): AsyncGenerator<Line[]> {
  let number = 1;
  let partial: Uint8Array[] = [];
  let partialSize = 0;
  for await (const chunk of chunks) {
    const lines: Line[] = [];
    for (let from = 0; from < chunk.length;) {
      const end = chunk.indexOf(LINE_FEED, from) + 1;
      const piece = chunk.subarray(from, end || chunk.length);
      from += piece.length;
      partialSize += piece.length;
      if (partialSize > MAX_RECORD_BYTES) throw createTooLargeError(`Line ${number}`);
      partial.push(piece);
      if (end === 0) break;
      lines.push({ number: number++, bytes: partial.length === 1 ? piece : Buffer.concat(partial) });
      partial = [];
      partialSize = 0;
    }
    yield lines;
  }
  if (partial.length > 0) yield [{ number, bytes: Buffer.concat(partial) }];
}

export function createTooLargeError(subject: string): UserError {
  return new UserError(
    'too-large',
    `${subject} is over ${formatMegabytes(MAX_RECORD_BYTES)}. Save it as JSON Lines, one episode a line, which can be any length.`,
  );
}
