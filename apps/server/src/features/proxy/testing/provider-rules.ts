/** Rules that the providers document for a request, so that a scripted upstream rejects what they would. */

const toParts = (content) => (Array.isArray(content) ? content : []);

function checkChat({ messages }) {
  const isOrphanResult = (message, index) =>
    message?.role === 'tool' && messages[index - 1]?.role !== 'tool' && !messages[index - 1]?.tool_calls;
  if (messages.some(isOrphanResult)) return 'A tool message must follow a message with tool_calls.';
}

function checkMessages({ messages }) {
  for (const [index, { role, content }] of messages.entries()) {
    if (role === 'system' && (messages[index + 1]?.role ?? 'assistant') !== 'assistant')
      return 'A system message must be last, or precede an assistant message.';
    const types = toParts(content).map(({ type }) => type);
    if (types.slice(0, types.lastIndexOf('tool_result') + 1).includes('text'))
      return 'tool_result blocks must come before any text.';
  }
}

function checkResponses({ input }) {
  const items = toParts(input);
  if (items.slice(0, -1).some(({ type }) => type === 'compaction_trigger'))
    return 'compaction_trigger must be the final input item.';
  if (items.flatMap(({ content, output }) => toParts(content ?? output)).some(({ type }) => type === 'text'))
    return 'A text part must have the type input_text.';
}

function checkGemini({ contents, model }) {
  if (model) return 'The model belongs in the URL.';
  const isMixed = ({ parts }) => new Set(parts.map((part) => 'functionResponse' in part)).size > 1;
  if (contents.some(isMixed)) return 'A turn with function responses must have no other parts.';
}

const CHECKS = {
  completions: checkChat,
  messages: checkMessages,
  responses: checkResponses,
  generateContent: checkGemini,
  streamGenerateContent: checkGemini,
};

export function findRuleViolation({ url, body }) {
  return CHECKS[/\w+(?=\?|$)/.exec(url)[0]]?.(body);
}
