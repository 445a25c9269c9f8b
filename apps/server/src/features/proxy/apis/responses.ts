import { readOpenAiResponses } from '@procgraph/formats/conversations';
import { type Assembler, EMPTY_REPLY_ERROR, type Item, type ModelApi, type Reply } from './model-api.ts';

interface ResponseObject {
  id?: string;
  status?: string;
  output?: Item[] | null;
  usage?: unknown;
  error?: unknown;
}

const LAST_EVENT_TYPE = /^response\.(?:completed|incomplete|failed)$/;

/** OpenAI Responses. */
export const responsesApi: ModelApi = {
  name: 'responses',
  field: 'input',
  readConversation: readOpenAiResponses,
  parseReply(json) {
    const response: ResponseObject = JSON.parse(json);
    return toReply(response.output ? response : { ...response, error: response.error ?? EMPTY_REPLY_ERROR });
  },
  createAssembler,
};

function toReply({ id, status, output, usage, error }: ResponseObject, streamedItems: Item[] = []): Reply {
  const statusError = status === 'failed' || status === 'cancelled' ? `status is "${status}".` : undefined;
  return { id, items: output?.length ? output : streamedItems, usage, error: error ?? statusError };
}

function createAssembler(): Assembler {
  // Some servers omit the items from the last event.
  const streamedItems: Item[] = [];
  let reply: Reply | undefined;
  return {
    addEvent(data) {
      const event: { type?: string; item?: Item; response?: ResponseObject; error?: unknown } =
        JSON.parse(data);
      if (event.type === 'response.output_item.done' && event.item) streamedItems.push(event.item);
      if (event.type === 'error' || event.error) reply = { items: [], error: event.error ?? event };
      else if (LAST_EVENT_TYPE.test(event.type ?? ''))
        reply = toReply(event.response ?? { error: event }, streamedItems);
      return reply && 'last';
    },
    getReply: () => reply,
  };
}
