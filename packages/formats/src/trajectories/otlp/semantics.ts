import type { Operation } from '../traces/operation.ts';
import { adjustBeeAiSpan, isBeeAiToolUpdate } from './beeai.ts';
import { interpretGenAiSpan } from './genai.ts';
import { interpretOpenInferenceSpan } from './openinference.ts';
import type { Span } from './span.ts';

export type SpanContent = Pick<Span, 'name' | 'attributes' | 'events'>;

/** The fields of an operation that a semantic convention's attributes define. */
export type SpanSemantics = Pick<
  Operation,
  'kind' | 'name' | 'input' | 'output' | 'callId' | 'usage' | 'context'
>;

/** What frameworks put around a tool's name in the name of its span. */
const TOOL_TITLE = /^(?:execute_tool |running tool: |tool[.:] ?)|\.tool$/;

/** Returns a function that interprets a span of the trace `spans`, whichever convention its attributes follow. */
export function createSpanInterpreter(spans: readonly SpanContent[]): (span: SpanContent) => SpanSemantics {
  const hasBeeAiUpdates = spans.some(isBeeAiToolUpdate);
  return (span) => {
    const genAi = interpretGenAiSpan(span);
    const semantics = interpretOpenInferenceSpan(span, genAi) ?? genAi;
    const name = semantics.name === span.name ? span.name.replace(TOOL_TITLE, '') : semantics.name;
    return adjustBeeAiSpan(span, { ...semantics, name }, hasBeeAiUpdates);
  };
}
