import type { FragmentReader } from '../format.ts';
import { asName, asNumber, asObjectList, type JsonObject } from '../values.ts';
import type { Span } from './span.ts';
import { otlpReader } from './trace.ts';

/** A trace as Jaeger's UI downloads it and its query API returns it. */
export const jaegerReader: FragmentReader<Span> = {
  recognises: (record) =>
    asObjectList(record.spans).some((span) => 'spanID' in span && 'operationName' in span),
  split: (trace) =>
    asObjectList(trace.spans)
      .map((span) => parseSpan({ traceID: trace.traceID, ...span }))
      .map((span) => [span.traceId, span]),
  assemble: (spans, id) => ({ ...otlpReader.assemble(spans, id), format: 'jaeger' }),
};

function parseSpan(span: JsonObject): Span {
  const attributes = parseTags(span.tags);
  const references = asObjectList(span.references);
  const parent = references.find(({ refType }) => refType === 'CHILD_OF') ?? references[0];
  const start = toNanos(span.startTime);
  const failed = attributes.error === true || attributes['otel.status_code'] === 'ERROR';
  return {
    // Jaeger omits an id's leading zeros.
    traceId: (asName(span.traceID) ?? '').toLowerCase().padStart(32, '0'),
    spanId: asName(span.spanID) ?? '',
    parentSpanId: asName(parent?.spanID ?? span.parentSpanID) ?? null,
    name: asName(span.operationName) ?? '',
    start: String(start),
    end: String(start + toNanos(span.duration)),
    attributes,
    events: asObjectList(span.logs).map(({ fields }) => {
      const { event, ...rest } = parseTags(fields);
      return { name: asName(event) ?? '', attributes: rest };
    }),
    error: failed ? (asName(attributes['otel.status_description']) ?? '') : null,
  };
}

function parseTags(tags: unknown): JsonObject {
  return Object.fromEntries(asObjectList(tags).map(({ key, value }) => [asName(key) ?? '', value]));
}

function toNanos(microseconds: unknown): bigint {
  return BigInt(Math.round(Math.min(asNumber(microseconds) ?? 0, Number.MAX_SAFE_INTEGER))) * 1000n;
}
