import { createAnthropic } from '@ai-sdk/anthropic';
import { GraphGuide, guidanceMiddleware } from '@procgraph/client';
import { generateText, isStepCount, streamText, wrapLanguageModel } from 'ai';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { findModel } from '../../../platform/config/find-model.ts';
import { computeDigest } from '../../../platform/hash.ts';
import { createUncappedMeter } from '../../../platform/models/meter.ts';
import { createModelSolver } from '../../agents/model-solver.ts';
import { GRAPH, openShop, postJson } from '../testing/shop.ts';
import { sendJson } from '../testing/upstream.ts';

/**
 * Like Claude, signs its thinking over the preceding messages, and rejects thinking whose preceding messages have
 * changed.
 */
function replyWithSignedThinking({ body: { messages } }, number, response) {
  const getBlocks = ({ content }) => (Array.isArray(content) ? content : [{ type: 'text', text: content }]);
  const computeSignature = (end) =>
    computeDigest(
      messages
        .slice(0, end)
        .flatMap(getBlocks)
        .map(({ type, text }) => text ?? type),
    );
  const isStale = (message, at) =>
    getBlocks(message).some(({ signature }) => signature && signature !== computeSignature(at));
  if (messages.some(isStale))
    return sendJson(response, 400, { error: { message: 'The block is bound to a different conversation.' } });
  return number < 3
    ? Object.assign([['search', {}]], { signature: computeSignature(messages.length) })
    : 'Bought.';
}

const openSigningShop = () => openShop(replyWithSignedThinking, { model: { provider: 'anthropic' } });
const createClaudeModel = (baseURL) => createAnthropic({ baseURL, apiKey: 'unused' })('claude-sonnet-4-5');
const request = {
  prompt: 'Buy tea.',
  stopWhen: isStepCount(5),
  tools: { search: { inputSchema: z.object({}), execute: () => 'Found' } },
};

function expectAcceptedAsSent({ requests }) {
  expect(requests).toHaveLength(3);
  expect([/"signature"/g, /<guidance>/g].map((part) => requests[2].raw.match(part).length)).toEqual([2, 3]);
}

it.each([generateText, streamText])(
  'the proxy keeps the guidance that came before signed thinking (%o)',
  async (generate) => {
    const shop = await openSigningShop();
    expect(await (await generate({ ...request, model: createClaudeModel(shop.base) })).text).toBe('Bought.');
    expectAcceptedAsSent(shop);
    expect(shop.listActions()).toEqual(['search search respond']);
  },
);

it.each([generateText, streamText])('the middleware keeps it (%o)', async (generate) => {
  const shop = await openSigningShop();
  const model = wrapLanguageModel({
    model: createClaudeModel(`${shop.upstream.origin}/v1`),
    middleware: guidanceMiddleware(new GraphGuide(GRAPH)),
  });
  expect(await (await generate({ ...request, prompt: generate.name, model })).text).toBe('Bought.');
  expectAcceptedAsSent(shop);
});

it('the built-in solver keeps it', async () => {
  const shop = await openSigningShop();
  const model = findModel(shop.workspace.getConfig(), 'm');
  const solver = createModelSolver(
    model,
    { instructions: 'Shop.', tools: [{ name: 'search' }], opening: 'Buy tea.' },
    {
      meter: createUncappedMeter(),
      episode: { recordAgentContext() {} },
    },
  );
  for (let turn = 0; turn < 3; turn++) await solver([{ observation: 'Found' }], 'Procedure notes');
  expectAcceptedAsSent(shop);
});

it('the proxy sends a request again without thinking whose guidance it no longer has', async () => {
  const shop = await openSigningShop();
  const text = { type: 'text', text: 'Which tea?' };
  const messages = [
    { role: 'user', content: 'Buy tea.' },
    {
      role: 'assistant',
      content: [{ type: 'thinking', thinking: 'Hm.', signature: 'from before a restart' }, text],
    },
    { role: 'user', content: 'Green.' },
  ];
  expect((await postJson(`${shop.base}/messages`, { messages })).status).toBe(200);
  expect(shop.requests[1].body.messages[1].content).toEqual([text]);
});
