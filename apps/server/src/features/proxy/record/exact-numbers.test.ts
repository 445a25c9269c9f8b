import { expect, test, vi } from 'vitest';
import { openShop, postJson } from '../testing/shop.ts';

const [FIRST, SECOND] = ['{"id":9007199254740993}', '{"id":12345678901234567891,"price":10.50}'];

const buildToolUse = (name, input) =>
  `[{"type":"tool_use","id":"${name}","name":"${name}","input":${input}}]`;
const buildModelContent = (name, input) =>
  `{"role":"model","parts":[{"functionCall":{"name":"${name}","args":${input}}}]}`;
const GEMINI_REQUEST = `{"contents":[{"role":"user","parts":[{"text":"Buy tea."}]},${buildModelContent('search', FIRST)},
  {"role":"user","parts":[{"functionResponse":{"name":"search","response":{"result":"ok"}}}]}]}`;
const GEMINI_REPLY = `{"candidates":[{"content":${buildModelContent('pay', SECOND)},"finishReason":"STOP"}]}`;

test.each([
  {
    path: 'v1/messages',
    request: `{"model":"m","max_tokens":9,"messages":[{"role":"user","content":"Buy tea."},
      {"role":"assistant","content":${buildToolUse('search', FIRST)}},
      {"role":"user","content":[{"type":"tool_result","tool_use_id":"search","content":"ok"}]}]}`,
    reply: `{"content":${buildToolUse('pay', SECOND)}}`,
  },
  { path: 'v1beta/models/m:generateContent', request: GEMINI_REQUEST, reply: GEMINI_REPLY },
  {
    path: 'v1beta/models/m:streamGenerateContent?alt=sse',
    request: GEMINI_REQUEST,
    reply: `data: ${GEMINI_REPLY}\n\n`,
    type: 'text/event-stream',
  },
])('$path records tool arguments as written', async ({ path, request, reply, type = 'application/json' }) => {
  const shop = await openShop((_request, _number, response) => {
    response.writeHead(200, { 'content-type': type }).end(reply);
  });
  await (await postJson(`${shop.origin}/proxy/shop/m/${path}`, request)).text();
  await vi.waitFor(() =>
    expect(shop.listEpisodes()[0]?.steps.map(({ input }) => input)).toEqual([FIRST, SECOND]),
  );
});
