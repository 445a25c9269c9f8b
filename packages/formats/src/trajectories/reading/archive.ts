import { Buffer } from 'node:buffer';
import zlib from 'node:zlib';
import { formatMegabytes, getErrorMessage, UserError } from '@procgraph/core';
import { parseJson } from '../json.ts';
import { MAX_BUFFERED_BYTES, MAX_RECORD_BYTES } from '../limits.ts';
import type { Entry } from './json-values.ts';
import { readOrSkip } from './skipped.ts';

const SIGNATURE = Buffer.from('PK\x03\x04');
const SAMPLE_PATH = /^samples\/.*\.json$/;

export function isZipArchive(start: Uint8Array): boolean {
  return SIGNATURE.equals(start.subarray(0, SIGNATURE.length));
}

/** The samples of an Inspect `.eval` log, which is a ZIP archive. They are decompressed one at a time. */
export async function* readInspectArchive(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Entry> {
  const bytes = await readArchiveBytes(chunks);
  const entries = wrapZipError(() => [...new zlib.ZipBuffer(bytes)]).filter(([path]) =>
    SAMPLE_PATH.test(path),
  );
  if (entries.length === 0)
    throw new UserError(
      'invalid',
      'The ZIP archive is not an Inspect log with samples. Extract it and import its files.',
    );
  for (const [location, entry] of entries) {
    yield readOrSkip(location, () => {
      if (entry.size > MAX_RECORD_BYTES)
        throw new UserError('too-large', `the sample is over ${formatMegabytes(MAX_RECORD_BYTES)}`);
      return { location, value: parseJson(wrapZipError(() => entry.contentSync())), size: entry.size };
    });
  }
}

/** An archive's index is at its end, so it cannot be streamed. */
async function readArchiveBytes(chunks: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_BUFFERED_BYTES)
      throw new UserError('too-large', `The archive is over ${formatMegabytes(MAX_BUFFERED_BYTES)}.`);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

function wrapZipError<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new UserError('invalid', `The ZIP archive is corrupt: ${getErrorMessage(error)}`);
  }
}
