import type { FragmentReader, RawEpisode } from '../format.ts';
import { compareAscending } from '../time.ts';
import type { Operation } from '../traces/operation.ts';
import { buildTraceEpisode } from '../traces/trace.ts';
import { asName } from '../values.ts';
import { isOtlpLogsRequest, mergeLogGroups, parseLogs } from './logs.ts';
import { createSpanInterpreter, type SpanSemantics } from './semantics.ts';
import { isOtlpRequest, parseSpans, type Span } from './span.ts';

export const otlpReader: FragmentReader<Span> = {
  recognises: (request) => isOtlpRequest(request) || isOtlpLogsRequest(request),
  split: (request) =>
    [...parseSpans(request), ...parseLogs(request).spans].map((span) => [span.traceId, span]),
  assemble: assembleEpisode,
};

/**
 * Builds the episode from the spans of one trace received so far, in any order. Returns null if none is an agent
 * span.
 */
export function buildEpisodeFromSpans(spans: readonly Span[]): RawEpisode | null {
  const episode = assembleEpisode(spans);
  return episode.trajectory.steps.length > 0 || episode.trajectory.task ? episode : null;
}

function assembleEpisode(spans: readonly Span[]): RawEpisode {
  // An exporter that retries sends a span twice.
  const distinct = mergeLogGroups([...new Map(spans.map((span) => [span.spanId, span])).values()]);
  const interpretSpan = createSpanInterpreter(distinct);
  const operations = distinct
    .map((span) => toOperation(span, interpretSpan(span)))
    .sort(
      (a, b) =>
        compareAscending(a.start, b.start) ||
        compareAscending(a.end, b.end) ||
        compareAscending(a.id ?? '', b.id ?? ''),
    );
  const isOpenInference = spans.some(({ attributes }) => 'openinference.span.kind' in attributes);
  const format = isOpenInference ? 'otlp-openinference' : 'otlp-genai';
  return buildTraceEpisode(format, operations, { externalId: spans[0]?.traceId });
}

function toOperation(span: Span, semantics: SpanSemantics): Operation {
  return {
    ...semantics,
    id: span.spanId,
    parentId: span.parentSpanId ?? undefined,
    start: BigInt(span.start),
    end: BigInt(span.end),
    error: getSpanError(span),
  };
}

function getSpanError({ error, events, attributes }: Span): string | undefined {
  const type = asName(attributes['error.type']);
  if (error === null && type === undefined) return undefined;
  const exception = events.findLast(({ name }) => name === 'exception')?.attributes['exception.message'];
  return error || (asName(exception) ?? type ?? '');
}
