import { parseExactJson, readGeminiContents, toSourceText } from '@procgraph/formats/conversations';
import { type Assembler, EMPTY_REPLY_ERROR, type Item, type ModelApi } from './model-api.ts';

interface Part extends Item {
  thought?: boolean;
}

interface GeminiResponse {
  candidates?: { index?: number; content?: { parts?: Part[] }; finishReason?: string }[];
  promptFeedback?: { blockReason?: string };
  usageMetadata?: unknown;
  error?: unknown;
}

/** Gemini's `generateContent` and `streamGenerateContent`. Of several candidates, the first is recorded. */
export const geminiApi: ModelApi = {
  name: 'gemini',
  field: 'contents',
  readConversation: readGeminiContents,
  parseReply(json) {
    const assembler = createAssembler();
    // Without `alt=sse`, a stream arrives as one JSON array.
    for (const chunk of [parseExactJson(json)].flat()) assembler.addEvent(toSourceText(chunk));
    return assembler.getReply() ?? { items: [], error: EMPTY_REPLY_ERROR };
  },
  createAssembler,
};

function createAssembler(): Assembler {
  const parts: Part[] = [];
  let usage: unknown;
  let error: unknown;
  let hasStopped = false;

  function addPart(part: Part): void {
    const last = parts.at(-1);
    if (last?.text !== undefined && part.text !== undefined && last.thought === part.thought)
      last.text += part.text;
    else parts.push(part);
  }

  return {
    // No event is marked as the last: token counts may follow the one with `finishReason`.
    addEvent(data) {
      const chunk = parseExactJson(data) as GeminiResponse;
      const candidate = chunk.candidates?.find(({ index }) => !index);
      for (const part of candidate?.content?.parts ?? []) addPart(part);
      usage = chunk.usageMetadata ?? usage;
      error ??= chunk.error;
      hasStopped ||= Boolean(candidate?.finishReason ?? chunk.promptFeedback?.blockReason);
      return error ? 'last' : undefined;
    },
    getReply: () => (hasStopped || error ? { items: [{ role: 'model', parts }], usage, error } : undefined),
  };
}
