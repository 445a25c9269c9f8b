import protobuf from 'protobufjs/light.js';
import type { JsonObject } from '../values.ts';

const defineField = (id: number, type: string): protobuf.IField => ({ id, type });
const defineRepeatedField = (id: number, type: string): protobuf.IField => ({ id, type, rule: 'repeated' });

const ANY_VALUE = {
  stringValue: defineField(1, 'string'),
  boolValue: defineField(2, 'bool'),
  intValue: defineField(3, 'int64'),
  doubleValue: defineField(4, 'double'),
  arrayValue: defineField(5, 'ArrayValue'),
  kvlistValue: defineField(6, 'KeyValueList'),
  bytesValue: defineField(7, 'bytes'),
};

/** The fields of opentelemetry.proto.collector.trace.v1 and logs.v1 that are read. The decoder skips the rest. */
const root = protobuf.Root.fromJSON({
  nested: {
    logs: { fields: { resourceLogs: defineRepeatedField(1, 'ResourceLogs') } },
    ResourceLogs: { fields: { scopeLogs: defineRepeatedField(2, 'ScopeLogs') } },
    ScopeLogs: { fields: { logRecords: defineRepeatedField(2, 'LogRecord') } },
    LogRecord: {
      fields: {
        timeUnixNano: defineField(1, 'fixed64'),
        body: defineField(5, 'AnyValue'),
        attributes: defineRepeatedField(6, 'KeyValue'),
        traceId: defineField(9, 'bytes'),
        spanId: defineField(10, 'bytes'),
        observedTimeUnixNano: defineField(11, 'fixed64'),
        eventName: defineField(12, 'string'),
      },
    },
    traces: { fields: { resourceSpans: defineRepeatedField(1, 'ResourceSpans') } },
    ResourceSpans: { fields: { scopeSpans: defineRepeatedField(2, 'ScopeSpans') } },
    ScopeSpans: { fields: { spans: defineRepeatedField(2, 'Span') } },
    Span: {
      fields: {
        traceId: defineField(1, 'bytes'),
        spanId: defineField(2, 'bytes'),
        parentSpanId: defineField(4, 'bytes'),
        name: defineField(5, 'string'),
        startTimeUnixNano: defineField(7, 'fixed64'),
        endTimeUnixNano: defineField(8, 'fixed64'),
        attributes: defineRepeatedField(9, 'KeyValue'),
        events: defineRepeatedField(11, 'Event'),
        status: defineField(15, 'Status'),
      },
    },
    Event: { fields: { name: defineField(2, 'string'), attributes: defineRepeatedField(3, 'KeyValue') } },
    Status: { fields: { message: defineField(2, 'string'), code: defineField(3, 'int32') } },
    KeyValue: { fields: { key: defineField(1, 'string'), value: defineField(2, 'AnyValue') } },
    AnyValue: { fields: ANY_VALUE, oneofs: { value: { oneof: Object.keys(ANY_VALUE) } } },
    ArrayValue: { fields: { values: defineRepeatedField(1, 'AnyValue') } },
    KeyValueList: { fields: { values: defineRepeatedField(1, 'KeyValue') } },
  },
});

/** Decodes the export request of `signal` to protobuf's JSON mapping. */
export function decodeRequest(body: Uint8Array, signal: 'traces' | 'logs'): JsonObject {
  const type = root.lookupType(signal);
  return type.toObject(type.decode(body), { longs: String, bytes: String });
}
