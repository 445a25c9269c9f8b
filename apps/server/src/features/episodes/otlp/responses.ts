import protobuf from 'protobufjs/minimal.js';

export type Encoding = 'json' | 'protobuf';
export type Signal = 'traces' | 'logs';

const VARINT = 0;
const LENGTH_DELIMITED = 2;

function encodeTag(field: number, wireType: number): number {
  return (field << 3) | wireType;
}

/** An `ExportTraceServiceResponse` or `ExportLogsServiceResponse`. It is empty unless items were rejected. */
export function encodeSuccessBody(
  encoding: Encoding,
  signal: Signal,
  rejectedCount: number,
  errorMessage: string,
): Buffer {
  if (encoding === 'json') {
    const field = signal === 'traces' ? 'rejectedSpans' : 'rejectedLogRecords';
    const partialSuccess = { [field]: String(rejectedCount), errorMessage };
    return Buffer.from(JSON.stringify(rejectedCount > 0 ? { partialSuccess } : {}));
  }
  const writer = protobuf.Writer.create();
  if (rejectedCount > 0) {
    writer.uint32(encodeTag(1, LENGTH_DELIMITED)).fork();
    writer.uint32(encodeTag(1, VARINT)).uint32(rejectedCount);
    writer.uint32(encodeTag(2, LENGTH_DELIMITED)).string(errorMessage).ldelim();
  }
  return Buffer.from(writer.finish());
}

/** A `google.rpc.Status`, whose code OTLP leaves out. */
export function encodeFailureBody(encoding: Encoding, message: string): Buffer {
  if (encoding === 'json') return Buffer.from(JSON.stringify({ message }));
  return Buffer.from(
    protobuf.Writer.create().uint32(encodeTag(2, LENGTH_DELIMITED)).string(message).finish(),
  );
}
