import { getErrorMessage, RESPOND } from '@procgraph/core';
import type { Conversation } from '@procgraph/formats/conversations';
import type { Db } from '../../../platform/db/database.ts';
import type { Item, ModelApi, Reply } from '../apis/model-api.ts';
import { listToolDefinitions, readSystemPrompt } from './agent-context.ts';
import type { ProxyRequest } from './parse-request.ts';
import { getContinuedId, recallReply } from './stored-replies.ts';

/** A conversation as far as one request shows it. */
export interface History extends Conversation {
  api: ModelApi;
  items: Item[];
  systemPrompt: string;
  toolDefinitions: unknown[];
  /** The id of the reply or conversation, stored by the provider, that the request continues. */
  continuedId?: string;
  /** The id of the model's last item. Responses items keep the id that the provider gave them. */
  lastItemId?: string;
  /** False for an agent with tool calls, whose replies may quote a command without running it. */
  allowsTextActions: boolean;
  /** Why the conversation could not be read. It then has no steps. */
  failure?: string;
}

export function readHistory(db: Db, request: ProxyRequest, api: ModelApi): History {
  const { body, project } = request;
  try {
    const sent = body[api.field] ?? [];
    const listed = typeof sent === 'string' ? [{ role: 'user', content: sent }] : sent;
    if (!Array.isArray(listed) || !listed.every((item) => item && typeof item === 'object'))
      throw new Error(`"${api.field}" is not a list of objects.`);
    const continuedId = getContinuedId(body);
    const items = [
      ...recallReply(db, project, continuedId),
      ...listed.flatMap((item) =>
        item.type === 'item_reference' ? recallReply(db, project, item.id) : item,
      ),
    ];
    // For Anthropic, a final assistant message is the start of the reply and not yet a step.
    if (api.name === 'messages' && listed.at(-1)?.role === 'assistant') items.pop();
    const toolDefinitions = listToolDefinitions(body, listed);
    const definesTools = toolDefinitions.length > 0;
    const conversation = api.readConversation(items, { textActions: !definesTools });
    return {
      ...conversation,
      api,
      items,
      systemPrompt: readSystemPrompt(body, listed),
      toolDefinitions,
      continuedId,
      lastItemId: listed.findLast(
        ({ id, role, type }) => id && (role ?? 'assistant') === 'assistant' && !type?.endsWith('_output'),
      )?.id,
      allowsTextActions: !definesTools && conversation.callIds.length === 0,
    };
  } catch (error) {
    const failure = `The conversation could not be read: ${getErrorMessage(error)}`;
    return {
      task: '',
      steps: [],
      callIds: [],
      api,
      items: [],
      systemPrompt: '',
      toolDefinitions: [],
      allowsTextActions: false,
      failure,
    };
  }
}

/** Returns the steps that `reply` adds to `history`. */
export function readDecision({ api, items, steps, allowsTextActions }: History, reply: Reply): Conversation {
  const decision = api.readConversation(reply.items, { textActions: allowsTextActions });
  const isScratchpad =
    allowsTextActions && !items.some(({ role }) => role === 'assistant' || role === 'model');
  if (!isScratchpad || decision.steps.some(({ action }) => action !== RESPOND)) return decision;
  // After a prompt that ends in `Action:` or `>`, a bare command is an action.
  const whole = api.readConversation([...items, ...reply.items]);
  return whole.steps.length > steps.length ? { ...whole, steps: whole.steps.slice(steps.length) } : decision;
}
