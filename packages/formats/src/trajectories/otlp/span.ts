import { Buffer } from 'node:buffer';
import { UserError } from '@procgraph/core';
import { asName, asNumber, asObject, asObjectList, type JsonObject } from '../values.ts';

/** One span, flat and JSON-serialisable. */
export interface Span {
  /** Ids are lower-case hex. */
  traceId: string;
  spanId: string;
  parentSpanId: string | null;
  name: string;
  /** Nanoseconds since the epoch, in decimal: they do not fit a number. */
  start: string;
  end: string;
  attributes: JsonObject;
  events: { name: string; attributes: JsonObject }[];
  /** The failure's message, possibly empty; null unless the span failed. */
  error: string | null;
}

const BASE64_ID = /^(?:[\w+/-]{11}=|[\w+/-]{22}==)$/;

export function isOtlpRequest(record: JsonObject): boolean {
  return Array.isArray(getResources(record));
}

/** Reads OTLP/JSON, protobuf's own JSON mapping (base64 ids, snake case) and Grafana Tempo's older layout. */
export function parseSpans(request: JsonObject): Span[] {
  return asObjectList(getResources(request))
    .flatMap((resource) =>
      asObjectList(resource.scopeSpans ?? resource.scope_spans ?? resource.instrumentationLibrarySpans),
    )
    .flatMap((scope) => asObjectList(scope.spans))
    .map(parseSpan);
}

function getResources(request: JsonObject): unknown {
  return (
    request.resourceSpans ??
    request.resource_spans ??
    request.batches ??
    asObject(request.trace).resourceSpans
  );
}

function parseSpan(span: JsonObject, index: number): Span {
  const { code, message } = asObject(span.status);
  const traceId = parseId(span.traceId ?? span.trace_id);
  const spanId = parseId(span.spanId ?? span.span_id);
  if (!traceId || !spanId) throw new UserError('invalid', `span ${index + 1} has no traceId or no spanId`);
  return {
    traceId,
    spanId,
    parentSpanId: parseId(span.parentSpanId ?? span.parent_span_id) || null,
    name: asName(span.name) ?? '',
    start: parseTime(span.startTimeUnixNano ?? span.start_time_unix_nano),
    end: parseTime(span.endTimeUnixNano ?? span.end_time_unix_nano),
    attributes: parseAttributes(span.attributes),
    events: asObjectList(span.events).map((event) => ({
      name: asName(event.name) ?? '',
      attributes: parseAttributes(event.attributes),
    })),
    error: code === 2 || code === 'STATUS_CODE_ERROR' ? (asName(message) ?? '') : null,
  };
}

export function parseId(value: unknown): string {
  const id = asName(value) ?? '';
  return BASE64_ID.test(id) ? Buffer.from(id, 'base64').toString('hex') : id.toLowerCase();
}

export function parseTime(value: unknown): string {
  const time = asName(value) ?? '';
  return /^\d{1,20}$/.test(time) ? time : '0';
}

export function parseAttributes(pairs: unknown): JsonObject {
  return Object.fromEntries(
    asObjectList(pairs).map(({ key, value }) => [asName(key) ?? '', parseAnyValue(value)]),
  );
}

/** An `AnyValue` has one field, whose name gives the type. */
export function parseAnyValue(anyValue: unknown): unknown {
  const [type = '', value = null] = Object.entries(asObject(anyValue))[0] ?? [];
  if (type.startsWith('array')) return asObjectList(asObject(value).values).map(parseAnyValue);
  if (type.startsWith('kvlist')) return parseAttributes(asObject(value).values);
  if (type.startsWith('int')) return Number.isSafeInteger(asNumber(value)) ? asNumber(value) : value;
  return value;
}
