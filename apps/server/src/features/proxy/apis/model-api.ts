import type { Conversation, ReadConversationOptions } from '@procgraph/formats/conversations';

/** A message, a content block or an item. Only the fields that the proxy reads are declared. */
export interface Item {
  type?: string;
  role?: string;
  id?: string;
  content?: string | Item[] | null;
  text?: string;
  /** Gemini's name for `content`. */
  parts?: Item[];
  /** Set on a thinking block. A redacted one has `data` instead. */
  signature?: string;
  data?: string;
}

/** The union of the request fields that the proxy reads, across all APIs. */
export interface RequestBody {
  model?: unknown;
  messages?: Item[];
  input?: string | Item[];
  contents?: Item[];
  system?: Item['content'];
  instructions?: string | null;
  systemInstruction?: Item;
  system_instruction?: Item;
  tools?: unknown;
  functions?: unknown;
  store?: boolean | null;
  stream?: boolean;
  stream_options?: { include_usage?: boolean } | null;
  cache_control?: object | null;
  prompt_cache_key?: string | null;
  prompt_cache_options?: { mode?: string } | null;
  previous_response_id?: string | null;
  conversation?: string | { id: string } | null;
  thread?: { previous_message_id?: string } | null;
  user?: string;
  safety_identifier?: string;
  metadata?: { user_id?: string } | null;
}

export interface Reply {
  /** Set if the provider stores the reply, so that a later request can continue from this id. */
  id?: string;
  /** What the reply adds to the conversation, in the shape that the next request repeats. */
  items: Item[];
  /** Token counts, in the provider's own shape. */
  usage?: unknown;
  /** Set when the provider reports a failure with a 2xx status. */
  error?: unknown;
}

/** Builds a reply from the events of a stream. */
export interface Assembler {
  /** Returns `last` if no part of the reply follows, and `usage` if the event holds only token counts. */
  addEvent(data: string): 'last' | 'usage' | undefined;
  /** Returns undefined until the model has stopped. */
  getReply(): Reply | undefined;
}

/** One of the APIs whose requests are guided and recorded. */
export interface ModelApi {
  name: 'chat' | 'responses' | 'messages' | 'gemini';
  /** The request field that holds the conversation. */
  field: 'messages' | 'input' | 'contents';
  readConversation(items: unknown, options?: ReadConversationOptions): Conversation;
  parseReply(json: string): Reply;
  createAssembler(): Assembler;
}

export const EMPTY_REPLY_ERROR = 'The response contains no reply.';
