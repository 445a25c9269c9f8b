import { parseExactJson, readAnthropicMessages } from '@procgraph/formats/conversations';
import { type Assembler, EMPTY_REPLY_ERROR, type Item, type ModelApi } from './model-api.ts';

type TokenCounts = Record<string, unknown>;

interface Block extends Item {
  thinking?: string;
  input?: unknown;
  partial_json?: string;
}

interface StreamEvent {
  type?: string;
  index?: number;
  message?: { id?: string; usage?: TokenCounts };
  content_block?: Block;
  delta?: Block & { stop_reason?: string | null };
  usage?: TokenCounts;
  error?: unknown;
}

/** Anthropic Messages. */
export const messagesApi: ModelApi = {
  name: 'messages',
  field: 'messages',
  readConversation: readAnthropicMessages,
  parseReply(json) {
    const { id, content, usage, error } = parseExactJson(json) as Item & StreamEvent;
    const items = [{ role: 'assistant', content }];
    return { id, items, usage, error: error ?? (content ? undefined : EMPTY_REPLY_ERROR) };
  },
  createAssembler,
};

function createAssembler(): Assembler {
  const blocks = new Map<unknown, Block>();
  const usage: TokenCounts = {};
  let id: string | undefined;
  let error: unknown;
  let hasStopped = false;

  return {
    addEvent(data) {
      const event = parseExactJson(data) as StreamEvent;
      if (event.content_block) blocks.set(event.index, event.content_block);
      const block = blocks.get(event.index);
      for (const field of ['text', 'thinking', 'signature', 'partial_json'] as const) {
        if (block && event.delta?.[field]) block[field] = (block[field] ?? '') + event.delta[field];
      }
      // Counts are cumulative, and a later event has null for those that it does not repeat.
      for (const [name, count] of Object.entries(event.message?.usage ?? event.usage ?? {}))
        usage[name] = count ?? usage[name];
      id ??= event.message?.id;
      error ??= event.error;
      hasStopped ||= event.type === 'message_stop' || Boolean(event.delta?.stop_reason);
      return event.type === 'message_stop' || error ? 'last' : undefined;
    },
    getReply() {
      if (!hasStopped && !error) return undefined;
      const content = [...blocks.values()].map((block) => ({
        ...block,
        input: block.partial_json ?? block.input,
      }));
      return { id, items: [{ role: 'assistant', content }], usage, error };
    },
  };
}
