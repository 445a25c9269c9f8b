import { parseTools } from '../agent-context.ts';
import { parseUsage } from '../conversations/usage.ts';
import { asName, type JsonObject, undefinedIfEmpty } from '../values.ts';
import { getIndexedItems } from './indexed.ts';
import type { SpanContent, SpanSemantics } from './semantics.ts';

/** Undefined for a span of another convention. `fallback` has what the same span's GenAI attributes say. */
export function interpretOpenInferenceSpan(
  { attributes }: SpanContent,
  fallback: SpanSemantics,
): SpanSemantics | undefined {
  const kind = asName(attributes['openinference.span.kind'])?.toUpperCase();
  if (kind === undefined) return undefined;
  const tools = getIndexedItems(attributes, 'llm.tools').map((tool) => tool['tool.json_schema']);
  return {
    kind: kind === 'TOOL' ? 'tool' : kind === 'LLM' ? 'model' : 'other',
    name: asName(attributes['tool.name']) ?? fallback.name,
    callId: asName(attributes['tool.id'] ?? attributes['tool_call.id']) ?? fallback.callId,
    input: getMessages(attributes, 'llm.input_messages') ?? attributes['input.value'] ?? fallback.input,
    output: getMessages(attributes, 'llm.output_messages') ?? fallback.output ?? attributes['output.value'],
    usage: parseUsage({
      input_tokens: attributes['llm.token_count.prompt'],
      output_tokens: attributes['llm.token_count.completion'],
    }),
    context: {
      ...fallback.context,
      model: asName(attributes['llm.model_name']) ?? fallback.context?.model,
      tools: parseTools(tools) ?? fallback.context?.tools,
    },
  };
}

/** Converts the flattened messages under `prefix` to OpenAI Chat messages. */
function getMessages(attributes: JsonObject, prefix: string): JsonObject[] | undefined {
  const messages = getIndexedItems(attributes, prefix).map((message) => ({
    role: message['message.role'] === 'model' ? 'assistant' : message['message.role'],
    name: message['message.name'],
    tool_call_id: message['message.tool_call_id'],
    content: message['message.content'] ?? getContentsText(message, (type) => type !== 'reasoning'),
    reasoning_content: getContentsText(message, (type) => type === 'reasoning'),
    tool_calls: getIndexedItems(message, 'message.tool_calls').map((made) => ({
      id: made['tool_call.id'],
      name: made['tool_call.function.name'],
      arguments: made['tool_call.function.arguments'],
    })),
  }));
  return undefinedIfEmpty(messages);
}

function getContentsText(message: JsonObject, includesType: (type: unknown) => boolean): string {
  return getIndexedItems(message, 'message.contents')
    .filter((part) => includesType(part['message_content.type']))
    .flatMap((part) => asName(part['message_content.text']) ?? [])
    .join('\n');
}
