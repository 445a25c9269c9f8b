import { ROOT_CONTEXT, trace } from '@opentelemetry/api';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { TracerProvider } from '@opentelemetry/sdk-trace';

const EXPORTERS = { json: JsonExporter, protobuf: ProtobufExporter };
const tracer = new TracerProvider().getTracer('agent');

/** One trace made with the official SDK: a span for each tool in order, and then the root. */
export function createAgentTrace(task, tools) {
  const startTime = Date.now();
  const root = tracer.startSpan('invoke_agent', {
    startTime,
    attributes: {
      'gen_ai.operation.name': 'invoke_agent',
      'gen_ai.input.messages': JSON.stringify([{ role: 'user', parts: [{ type: 'text', content: task }] }]),
    },
  });
  const calls = tools.map((tool, at) => {
    const attributes = {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': tool,
      'gen_ai.tool.call.arguments': JSON.stringify({ at }),
      'gen_ai.tool.call.result': `result of ${tool}`,
    };
    const options = { attributes, startTime: startTime + 1 + 2 * at };
    const span = tracer.startSpan(`execute_tool ${tool}`, options, trace.setSpan(ROOT_CONTEXT, root));
    span.end(startTime + 2 + 2 * at);
    return span;
  });
  root.end(startTime + 1 + 2 * tools.length);
  return [...calls, root];
}

/** Sends one batch with the official exporter, and rejects if that reports a failure. */
export async function exportSpans(
  origin,
  project,
  spans,
  { encoding = 'protobuf', compression = 'none' } = {},
) {
  const exporter = new EXPORTERS[encoding]({
    url: `${origin}/v1/traces`,
    headers: { 'x-procgraph-project': project },
    compression,
    timeoutMillis: 120_000,
  });
  const { error } = await new Promise((resolve) => exporter.export(spans, resolve));
  await exporter.shutdown();
  if (error) throw error;
}
