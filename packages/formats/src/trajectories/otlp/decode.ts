import { formatMegabytes, getErrorMessage, UserError } from '@procgraph/core';
import { isRecord } from '../../fields.ts';
import { parseJson } from '../json.ts';
import { MAX_RECORD_BYTES } from '../limits.ts';
import { maskFields } from '../mask.ts';
import type { JsonObject } from '../values.ts';
import { isOtlpLogsRequest, type LogBatch, parseLogs } from './logs.ts';
import { isOtlpRequest, parseSpans, type Span } from './span.ts';

type Encoding = 'json' | 'protobuf';

const SIGNALS = {
  traces: { isRequest: isOtlpRequest, field: 'resourceSpans' },
  logs: { isRequest: isOtlpLogsRequest, field: 'resourceLogs' },
};

/** The spans of an ExportTraceServiceRequest, with secrets masked so that they can be stored. */
export function decodeOtlp(
  body: Uint8Array,
  encoding: Encoding,
  knownKeys?: readonly string[],
): Promise<Span[]> {
  return decodeSignal('traces', body, encoding, (request) => maskFields(parseSpans(request), knownKeys));
}

/** The GenAI events of an ExportLogsServiceRequest, with secrets masked so that they can be stored. */
export function decodeOtlpLogs(
  body: Uint8Array,
  encoding: Encoding,
  knownKeys?: readonly string[],
): Promise<LogBatch> {
  return decodeSignal('logs', body, encoding, (request) => maskFields(parseLogs(request), knownKeys));
}

async function decodeSignal<T>(
  signal: keyof typeof SIGNALS,
  body: Uint8Array,
  encoding: Encoding,
  parse: (request: JsonObject) => T,
): Promise<T> {
  if (body.length > MAX_RECORD_BYTES) {
    throw new UserError('too-large', `The OTLP request is over ${formatMegabytes(MAX_RECORD_BYTES)}.`);
  }
  const decode = encoding === 'json' ? parseJson : (await import('./protobuf.ts')).decodeRequest;
  try {
    const request = decode(body, signal);
    const { isRequest, field } = SIGNALS[signal];
    // An empty request is valid OTLP.
    if (!isRecord(request) || !(isRequest(request) || Object.keys(request).length === 0))
      throw new UserError('invalid', `it has no ${field}`);
    return parse(request);
  } catch (error) {
    const code = error instanceof UserError ? error.code : 'invalid';
    throw new UserError(code, `The OTLP ${encoding} request cannot be read: ${getErrorMessage(error)}.`);
  }
}
