import { on } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { getErrorMessage, UserError } from '@procgraph/core';
import busboy from 'busboy';
import type { ImportFile } from './importer.ts';

/** Streams the files of a multipart request with backpressure. Consume each file before requesting the next. */
export async function* readUploadedFiles(request: IncomingMessage): AsyncGenerator<ImportFile> {
  if (!/^multipart\/form-data;.*boundary=/i.test(request.headers['content-type'] ?? '')) {
    throw new UserError('invalid', 'Send the files as multipart/form-data, as "curl -F file=@FILE" does.');
  }
  const parts = busboy({ headers: request.headers, defParamCharset: 'utf8' });
  // Errors propagate to the consumer; these listeners handle those emitted after it has stopped.
  parts.on('error', () => {}).on('file', (_, stream) => stream.on('error', () => {}));
  const ended = finished(request).catch((error) => parts.destroy(error));
  try {
    const files = on(request.pipe(parts), 'file', { close: ['close'] });
    for await (const [, stream, { filename }] of wrapUploadErrors(files)) {
      yield { name: filename ?? 'upload', chunks: wrapUploadErrors(stream) };
    }
  } finally {
    // A browser does not read the response until it has sent the whole request body.
    request.unpipe(parts).resume();
    await ended;
  }
}

async function* wrapUploadErrors<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (error) {
    throw new UserError('invalid', `The upload was interrupted: ${getErrorMessage(error)}.`);
  }
}
