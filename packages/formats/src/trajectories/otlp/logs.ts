import { computeStableHash } from '@procgraph/core';
import { compareAscending } from '../time.ts';
import { asName, asObject, asObjectList, type JsonObject } from '../values.ts';
import { parseAnyValue, parseAttributes, parseId, parseTime, type Span } from './span.ts';

const LOG_GROUP_NAME = 'log records';

export interface LogBatch {
  /** The GenAI events of each span, as a child of that span. `mergeLogGroups` attaches them to it. */
  spans: Span[];
  /** GenAI events that name no trace or no span, and so belong to no episode. */
  untracedCount: number;
}

interface LogRecord {
  traceId: string;
  spanId: string;
  time: string;
  event: Span['events'][number];
}

export function isOtlpLogsRequest(record: JsonObject): boolean {
  return Array.isArray(record.resourceLogs ?? record.resource_logs);
}

/** Reads the GenAI events of an ExportLogsServiceRequest. Other log records are ignored. */
export function parseLogs(request: JsonObject): LogBatch {
  const records = asObjectList(request.resourceLogs ?? request.resource_logs)
    .flatMap((resource) => asObjectList(resource.scopeLogs ?? resource.scope_logs))
    .flatMap((scope) => asObjectList(scope.logRecords ?? scope.log_records))
    .map(parseLogRecord)
    .filter(({ event }) => event.name.startsWith('gen_ai.'));
  const traced = records.filter(({ traceId, spanId }) => /[^0]/.test(traceId) && /[^0]/.test(spanId));
  const groups = Map.groupBy(traced, ({ traceId, spanId }) => `${traceId} ${spanId}`);
  return {
    spans: [...groups.values()].flatMap(createLogGroup),
    untracedCount: records.length - traced.length,
  };
}

/** Moves the events of each group to its span. Until that span arrives, a model call stands in for it. */
export function mergeLogGroups(spans: readonly Span[]): Span[] {
  const isGroup = ({ name, spanId }: Span): boolean => name === LOG_GROUP_NAME && spanId.includes('/');
  const merged = new Map(spans.filter((span) => !isGroup(span)).map((span) => [span.spanId, span]));
  for (const group of spans
    .filter(isGroup)
    .sort((a, b) => compareAscending(BigInt(a.start), BigInt(b.start)))) {
    const spanId = group.parentSpanId ?? '';
    const attributes = { 'gen_ai.operation.name': 'chat' };
    const span = merged.get(spanId) ?? { ...group, spanId, parentSpanId: null, attributes, events: [] };
    merged.set(spanId, { ...span, events: [...span.events, ...group.events] });
  }
  return [...merged.values()];
}

function createLogGroup(records: LogRecord[]): Span[] {
  if (!records[0]) return [];
  const { traceId, spanId: parentSpanId, time } = records[0];
  const events = records.map(({ event }) => event);
  // The id depends on the content, so that a batch that is sent twice counts once.
  const spanId = `${parentSpanId}/${time}/${computeStableHash(JSON.stringify(events))}`;
  return [
    {
      traceId,
      spanId,
      parentSpanId,
      name: LOG_GROUP_NAME,
      start: time,
      end: time,
      attributes: {},
      events,
      error: null,
    },
  ];
}

function parseLogRecord(record: JsonObject): LogRecord {
  const attributes = parseAttributes(record.attributes);
  const name = asName(record.eventName ?? record.event_name) ?? asName(attributes['event.name']) ?? '';
  const times = [
    record.timeUnixNano ?? record.time_unix_nano,
    record.observedTimeUnixNano ?? record.observed_time_unix_nano,
  ];
  return {
    traceId: parseId(record.traceId ?? record.trace_id),
    spanId: parseId(record.spanId ?? record.span_id),
    time: times.map(parseTime).find((time) => time !== '0') ?? '0',
    event: { name, attributes: { ...attributes, ...asObject(parseAnyValue(record.body)) } },
  };
}
