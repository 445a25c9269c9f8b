import { readOpenAiChat } from '@procgraph/formats/conversations';
import { type Assembler, EMPTY_REPLY_ERROR, type Item, type ModelApi } from './model-api.ts';

interface CallDelta {
  index?: number;
  id?: string;
  function?: { name?: string; arguments?: string };
  custom?: { name?: string; input?: string };
}

interface Delta {
  content?: unknown;
  refusal?: string | null;
  reasoning_content?: string | null;
  reasoning?: string | null;
  tool_calls?: CallDelta[] | null;
  function_call?: CallDelta['function'];
}

interface Choice {
  index?: number;
  message?: Item;
  delta?: Delta;
  finish_reason?: string | null;
  error?: unknown;
}

interface Completion {
  choices?: Choice[];
  usage?: unknown;
  error?: unknown;
}

interface ToolCall {
  id?: string;
  name: string;
  arguments: string;
}

/** OpenAI Chat Completions. Of several choices, the first is recorded. */
export const chatApi: ModelApi = {
  name: 'chat',
  field: 'messages',
  readConversation: readOpenAiChat,
  parseReply(json) {
    const { choices, usage, error }: Completion = JSON.parse(json);
    const choice = choices?.[0];
    return {
      items: [{ ...choice?.message, role: 'assistant' }],
      usage,
      error: error ?? getChoiceError(choice) ?? (choice?.message ? undefined : EMPTY_REPLY_ERROR),
    };
  },
  createAssembler,
};

/** OpenRouter, vLLM and DeepSeek report a failure during generation in the choice. */
function getChoiceError({ error, finish_reason: reason }: Choice = {}): unknown {
  const hasFailed = /^(?:error|abort|insufficient_system_resource)$/.test(reason ?? '');
  return error ?? (hasFailed ? `finish_reason is "${reason}".` : undefined);
}

function createAssembler(): Assembler {
  const message = { role: 'assistant', content: '', refusal: '', reasoning: '' };
  const calls: ToolCall[] = [];
  const latestCallByIndex = new Map<number | undefined, ToolCall>();
  let usage: unknown;
  let error: unknown;
  let hasChoice = false;
  let hasStopped = false;

  function addCallDelta({ index, id, function: functionCall, custom }: CallDelta): void {
    const name = (functionCall ?? custom)?.name;
    let call = latestCallByIndex.get(index);
    // Gemini and Ollama send several calls at one index, or at none. Each starts with a name and its own id.
    const startsCall = name && call?.name && (id ? id !== call.id : index === undefined);
    if (!call || startsCall) {
      call = { name: '', arguments: '' };
      calls.push(call);
      latestCallByIndex.set(index, call);
    }
    call.id ||= id;
    call.name ||= name ?? '';
    call.arguments += functionCall?.arguments ?? custom?.input ?? '';
  }

  function addDelta(delta: Delta): void {
    if (typeof delta.content === 'string') message.content += delta.content;
    message.refusal += delta.refusal ?? '';
    message.reasoning += delta.reasoning_content ?? delta.reasoning ?? '';
    if (delta.function_call) addCallDelta({ index: 0, function: delta.function_call });
    for (const callDelta of delta.tool_calls ?? []) addCallDelta(callDelta);
  }

  return {
    addEvent(data) {
      if (data === '[DONE]') {
        hasStopped = true;
        if (!hasChoice) error ??= EMPTY_REPLY_ERROR;
        return 'last';
      }
      const chunk: Completion = JSON.parse(data);
      const choice = chunk.choices?.find(({ index }) => !index);
      usage = chunk.usage ?? usage;
      error ??= chunk.error ?? getChoiceError(choice);
      addDelta(choice?.delta ?? {});
      hasChoice ||= choice !== undefined;
      hasStopped ||= Boolean(choice?.finish_reason);
      if (error) return 'last';
      return chunk.usage && !chunk.choices?.length ? 'usage' : undefined;
    },
    getReply: () =>
      hasStopped || error ? { items: [{ ...message, tool_calls: calls }], usage, error } : undefined,
  };
}
