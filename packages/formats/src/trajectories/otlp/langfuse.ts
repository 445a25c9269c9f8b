import type { Usage } from '@procgraph/core';
import { parseUsage } from '../conversations/usage.ts';
import type { FragmentReader, RawEpisode, RecordReader } from '../format.ts';
import { parseEmbeddedJson } from '../json.ts';
import { compareAscending, parseMillis, parseSortTime } from '../time.ts';
import type { Operation } from '../traces/operation.ts';
import { buildTraceEpisode } from '../traces/trace.ts';
import {
  asName,
  asObject,
  asObjectList,
  type JsonObject,
  toCamelCaseKeys,
  undefinedIfEmpty,
} from '../values.ts';
import { createSpanInterpreter, type SpanContent, type SpanSemantics } from './semantics.ts';

/** A trace with its observations, as the app downloads it or the API returns it. */
export const langfuseTraceReader: RecordReader = {
  recognises: (record) => Array.isArray(record.observations) && ('trace' in record || 'timestamp' in record),
  read: (record) => assembleEpisode(asObject(record.trace ?? record), asObjectList(record.observations)),
};

/** Loose observations, as the observations API, the table export and the blob storage export give them. */
export const langfuseObservationReader: FragmentReader<JsonObject> = {
  recognises: (record) =>
    typeof record.type === 'string' &&
    (('traceId' in record && 'startTime' in record) ||
      ('trace_id' in record && 'start_time' in record && !('run_type' in record))),
  split: (observation) => [[asName(observation.traceId ?? observation.trace_id) ?? '', observation]],
  assemble: (observations, id) => assembleEpisode({ id }, observations),
};

function assembleEpisode(trace: JsonObject, records: JsonObject[]): RawEpisode {
  // The blob storage export and the Python SDK write snake case.
  const observations = records
    .map(toCamelCaseKeys)
    .map((observation) => ({ observation, span: toSpan(observation) }));
  const interpretSpan = createSpanInterpreter(observations.map(({ span }) => span));
  const toolNodes = findToolNodeIds(records);
  const operations = observations
    .map(({ observation, span }) => toOperation(observation, interpretSpan(span), toolNodes))
    .sort((a, b) => compareAscending(a.start, b.start));
  const [first] = operations;
  if (first && trace.input) {
    // The trace's own input and output act as the root operation.
    const root = toOperation(
      { input: trace.input, output: trace.output },
      { kind: 'other', name: '' },
      toolNodes,
    );
    operations.unshift({ ...root, start: first.start });
  }
  const scores = asObjectList(trace.scores).map(({ name, value, stringValue }) => ({
    name,
    value: stringValue ?? value,
  }));
  return buildTraceEpisode('langfuse', operations, {
    externalId: asName(trace.id),
    startedAt: parseMillis(trace.timestamp),
    metadata: { name: trace.name, sessionId: trace.sessionId, scores: undefinedIfEmpty(scores) },
  });
}

/** Before the TOOL type existed, LangGraph's calls were plain spans under a node named `tools`. */
function findToolNodeIds(observations: JsonObject[]): Set<unknown> {
  if (observations.some(({ type }) => type === 'TOOL')) return new Set();
  return new Set(observations.filter(({ name, id }) => name === 'tools' && id).map(({ id }) => id));
}

/** An observation that arrived over OpenTelemetry keeps its attributes in `metadata`, except its input and output. */
function toSpan({ name, metadata, output }: JsonObject): SpanContent {
  const attributes = asObject(parseEmbeddedJson(asObject(parseEmbeddedJson(metadata)).attributes));
  return { name: asName(name) ?? '', attributes: { 'output.value': output, ...attributes }, events: [] };
}

function toOperation(observation: JsonObject, semantics: SpanSemantics, toolNodes: Set<unknown>): Operation {
  const { type, parentObservationId: parent } = observation;
  const isTool =
    type === 'TOOL' || semantics.kind === 'tool' || (toolNodes.has(parent) && isLangGraphTool(observation));
  return {
    ...semantics,
    id: asName(observation.id),
    parentId: asName(parent),
    kind: isTool ? 'tool' : type === 'GENERATION' ? 'model' : 'other',
    start: parseSortTime(observation.startTime),
    end: parseSortTime(observation.endTime),
    input: semantics.input ?? observation.input,
    output: semantics.output ?? observation.output,
    error: observation.level === 'ERROR' ? (asName(observation.statusMessage) ?? '') : undefined,
    usage: getObservationUsage(observation),
    context: { ...semantics.context, model: asName(observation.model) ?? semantics.context?.model },
  };
}

/** A `tools` node also has spans for writing and routing the graph's state, which is their input. */
function isLangGraphTool({ type, name, input }: JsonObject): boolean {
  const isInternal = /^(?:ChannelWrite\b|Branch<|_write$)/.test(asName(name) ?? '');
  return type === 'SPAN' && !isInternal && !Array.isArray(asObject(parseEmbeddedJson(input)).messages);
}

function getObservationUsage(observation: JsonObject): Usage | undefined {
  const { input, output } = { ...asObject(observation.usage), ...asObject(observation.usageDetails) };
  return parseUsage({
    input_tokens: observation.inputUsage || input,
    output_tokens: observation.outputUsage || output,
  });
}
