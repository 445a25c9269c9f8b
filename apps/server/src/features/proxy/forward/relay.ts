import type { ServerResponse } from 'node:http';
import { getErrorMessage, toText, truncateText } from '@procgraph/core';
import type { ModelApi, Reply } from '../apis/model-api.ts';
import { EventStream } from './event-stream.ts';
import type { IncomingResponse } from './send-request.ts';

const encoder = new TextEncoder();

/** A complete reply with the response text that carried it, or a failure that completes "The model …". */
export type Outcome = { reply: Reply; text: string } | { failure: string; usage?: unknown };

export interface RelayOptions {
  api: ModelApi | undefined;
  hidesUsage: boolean;
  client: ServerResponse;
  onChunk(): void;
  /** Called once, before the client receives the end of the reply, so that its next request finds it recorded. */
  onEnd(outcome: Outcome): void;
}

/** Relays each chunk of an event stream as it arrives. */
export function relayStream(body: AsyncIterable<string>, options: RelayOptions): ReadableStream<Uint8Array> {
  const { api, hidesUsage, client, onChunk, onEnd } = options;
  const assembler = api?.createAssembler();
  const events = new EventStream(assembler, hidesUsage);
  let hasEnded = false;
  let isCancelled = false;

  function reportEnd(cause: string): void {
    if (hasEnded) return;
    hasEnded = true;
    const reply = assembler?.getReply();
    onEnd(reply ? toOutcome(reply, events.text) : { failure: `did not complete its reply: ${cause}` });
  }

  async function relayChunks(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const enqueueText = (text: string): void => {
      if (text && !isCancelled) controller.enqueue(encoder.encode(text));
    };
    try {
      for await (const chunk of body) {
        onChunk();
        const text = events.readChunk(chunk);
        if (events.isComplete) reportEnd('');
        enqueueText(text);
      }
      const rest = events.readEnd();
      reportEnd('the stream ended early');
      enqueueText(rest);
      if (!isCancelled) controller.close();
    } catch (error) {
      // Closing the stream normally would look like a complete reply. Buffered chunks are written first.
      setImmediate(() => client.socket?.destroySoon());
      reportEnd(getErrorMessage(error));
    }
  }

  return new ReadableStream({
    start: (controller) => void relayChunks(controller).catch(console.error),
    cancel() {
      isCancelled = true;
    },
  });
}

export function parseResponse(api: ModelApi | undefined, text: string): Outcome {
  try {
    return toOutcome(api ? api.parseReply(text) : { items: [], usage: JSON.parse(text).usage }, text);
  } catch {
    return {
      failure: text
        ? `sent a response that cannot be parsed: ${truncateText(text, 200)}`
        : 'sent an empty response.',
    };
  }
}

export function isEventStream({ status, headers }: IncomingResponse, wasRequested: boolean): boolean {
  const type = headers['content-type'] ?? '';
  return (
    status < 300 && (type.includes('event-stream') || (wasRequested && !type.includes('application/json')))
  );
}

function toOutcome(reply: Reply, text: string): Outcome {
  const { error, usage } = reply;
  return error ? { failure: `failed: ${truncateText(toText(error), 500)}`, usage } : { reply, text };
}
