import { parsePythonLiteral } from '../python-literal.ts';
import { asName, asObject, asObjectList } from '../values.ts';
import type { SpanContent, SpanSemantics } from './semantics.ts';

const EVENT = /^(tool|backend)\.(?:.*\.)?([^.]+)\.(start|success|error|finish|retry)(?:-\d+)?$/;

/**
 * BeeAI emits a span for each event of a call, named in `target` as `tool.search.wikipedia.success`. This keeps the
 * one that has the outcome. A ReAct agent's `update` events cover every tool, so with `hasUpdates` they are the calls.
 */
export function adjustBeeAiSpan(
  span: SpanContent,
  semantics: SpanSemantics,
  hasUpdates: boolean,
): SpanSemantics {
  const [, source, name = '', event] = EVENT.exec(asName(span.attributes.target) ?? span.name) ?? [];
  const input = span.attributes['tool.parameters'];
  if (isBeeAiToolUpdate(span)) return { ...semantics, kind: 'tool', input };
  if (source === 'tool') {
    const isCall = !hasUpdates && (event === 'success' || event === 'error');
    return isCall ? { ...semantics, name, input } : { kind: 'other', name };
  }
  // A streamed reply is recorded as one message for each token and is usually truncated, so the root's is used.
  if (source === 'backend' && asObjectList(semantics.output).length > 1) return { ...semantics, output: '' };
  // The root span's output is a Python dict.
  const output = asName(semantics.output);
  const answer =
    output?.startsWith("{'role': 'assistant', 'text': ") && asObject(parsePythonLiteral(output)).text;
  return answer ? { ...semantics, output: answer } : semantics;
}

export function isBeeAiToolUpdate({ attributes }: SpanContent): boolean {
  return (
    attributes.target === 'agent.react.update' &&
    Boolean(attributes['tool.name'] && attributes['output.value'])
  );
}
