import type { IncomingMessage } from 'node:http';
import querystring from 'node:querystring';
import { unzipSync } from 'node:zlib';
import { formatMegabytes, getErrorMessage, UserError } from '@procgraph/core';
import { decodeOtlp, decodeOtlpLogs } from '@procgraph/formats/trajectories';
import { listKeyValues } from '../../../platform/config/redact.ts';
import { readBody } from '../../../platform/http/body.ts';
import { STATUSES } from '../../../platform/http/errors.ts';
import { LIMITS } from '../../../platform/http/limits.ts';
import type { Workspace } from '../../../platform/workspace.ts';
import { type Encoding, encodeFailureBody, encodeSuccessBody, type Signal } from './responses.ts';
import { MAX_SPAN_COUNT } from './stored-trace.ts';
import { receiveSpans } from './traces.ts';

const CONTENT_TYPES = { json: 'application/json', protobuf: 'application/x-protobuf' };
const PROJECT_HEADER = 'x-procgraph-project';

/** Handles an OTLP/HTTP export. The protocol requires the response, errors included, to use the request's encoding. */
export async function receiveOtlp(
  { db, getConfig }: Workspace,
  request: IncomingMessage,
  signal: Signal,
): Promise<Response> {
  const type = request.headers['content-type']?.split(';')[0]?.trim().toLowerCase();
  const encoding: Encoding = type === CONTENT_TYPES.protobuf ? 'protobuf' : 'json';
  const createResponse = (status: number, body: Buffer): Response =>
    new Response(new Uint8Array(body), { status, headers: { 'content-type': CONTENT_TYPES[encoding] } });
  if (type !== CONTENT_TYPES[encoding]) {
    return createResponse(
      415,
      encodeFailureBody(
        encoding,
        `The content type must be ${CONTENT_TYPES.protobuf} or ${CONTENT_TYPES.json}.`,
      ),
    );
  }
  try {
    const project = request.headers[PROJECT_HEADER];
    if (typeof project !== 'string')
      throw new UserError('invalid', `Name the project in the header ${PROJECT_HEADER}.`);
    const body = await readDecompressedBody(request);
    const knownKeys = listKeyValues(getConfig());
    const { spans, untracedCount = 0 } =
      signal === 'logs'
        ? await decodeOtlpLogs(body, encoding, knownKeys)
        : { spans: await decodeOtlp(body, encoding, knownKeys) };
    const overLimitCount = await receiveSpans(db, querystring.unescape(project), spans);
    const message =
      untracedCount > 0
        ? 'A GenAI event needs a trace id and a span id. Configure a tracer provider.'
        : `A trace may have up to ${MAX_SPAN_COUNT} spans.`;
    return createResponse(200, encodeSuccessBody(encoding, signal, untracedCount + overLimitCount, message));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return createResponse(STATUSES[error.code], encodeFailureBody(encoding, error.message));
  }
}

async function readDecompressedBody(request: IncomingMessage): Promise<Buffer> {
  const body = await readBody(request);
  const compression = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (compression === 'identity') return body;
  if (compression !== 'gzip' && compression !== 'deflate')
    throw new UserError('invalid', `The content-encoding must be gzip or deflate, not ${compression}.`);
  try {
    return unzipSync(body, { maxOutputLength: LIMITS.bodyBytes });
  } catch (error) {
    if (error instanceof RangeError) {
      throw new UserError(
        'too-large',
        `The request decompresses to more than ${formatMegabytes(LIMITS.bodyBytes)}.`,
      );
    }
    throw new UserError('invalid', `The request is not ${compression}: ${getErrorMessage(error)}.`);
  }
}
