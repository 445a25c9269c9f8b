import { realpathSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openShop } from '../proxy/testing/shop.ts';
import { buildNodeCommand, expectProcessesExited, START_CHILD } from './testing/processes.ts';

async function runAgent(script, agent = {}, options = {}) {
  const shop = await openShop(() => 'Green tea.', {
    agent: { command: buildNodeCommand(script), ...agent },
    ...options,
  });
  await shop.runEvaluation();
  return { shop, episode: shop.listEpisodes()[0] };
}

it('starts in the config directory with the whole task, posts steps, and is scored by its last line', async () => {
  const { shop, episode } = await runAgent(
    `const postJson = (path, body) => fetch(input.episodeUrl + path, { method: 'POST', body: JSON.stringify(body) });
     const { node } = await (await postJson('/steps', { action: 'search' })).json();
     const { status } = await postJson('/finish', { score: 1 });
     console.log('Working...');
     console.log(JSON.stringify({ score: 0.8, output: [process.cwd(), input.task.shelf, typeof input.seed, node, status] }));`,
    {},
    { tasks: [{ input: 'Buy tea.', shelf: '$(top)' }] },
  );
  expect(episode).toMatchObject({ score: 0.8, steps: [{ action: 'search' }] });
  expect(JSON.parse(episode.output)).toEqual([
    realpathSync(shop.directory),
    '$(top)',
    'number',
    'search',
    409,
  ]);
});

it('points both official clients at its episode URL', async () => {
  const { episode } = await runAgent(
    `const { default: OpenAI } = await import('${import.meta.resolve('openai')}');
     const { default: Anthropic } = await import('${import.meta.resolve('@anthropic-ai/sdk')}');
     const request = { model: 'any', max_tokens: 9, messages: [{ role: 'user', content: input.task.input }] };
     await new OpenAI().chat.completions.create(request);
     const { content } = await new Anthropic().messages.create({ ...request, system: 'Be brief.' });
     console.log(JSON.stringify({ output: content[0].text }));`,
    { model: 'm', scorer: 'contains' },
    { tasks: [{ input: 'Buy tea.', expected: 'green' }] },
  );
  expect(episode).toMatchObject({ score: 1, stepCount: 2, usage: { inputTokens: 200 } });
});

it.each([
  [
    'exits with an error',
    `console.log('{"score": 1}'); console.error('No tea'); process.exit(3);`,
    /status 3.\nNo tea/,
  ],
  ['prints nothing', '', /last line is empty/],
  ['ends on a line of its log', `console.log('{"level": "info"}');`, /not JSON with a "score"/],
  ['scores itself out of range', `console.log('{"score": 80}');`, /score: Must be at most 1/],
  ['gives only an output, with no scorer', `console.log('{"output": "tea"}');`, /"scorer"/],
])('is unscored when it %s', async (_name, script, cause) => {
  expect((await runAgent(script)).episode).toMatchObject({
    score: null,
    failure: expect.stringMatching(cause),
  });
});

it('is unscored when its program does not exist', async () => {
  const { episode } = await runAgent('', { command: ['./no-such-agent'] });
  expect(episode).toMatchObject({
    score: null,
    failure: expect.stringContaining('"./no-such-agent" could not be started'),
  });
});

it('is killed with its children on a timeout, and is unscored', async () => {
  const { shop, episode } = await runAgent(`process.on('SIGTERM', () => {}); ${START_CHILD}`, {
    timeoutSeconds: 3,
  });
  expect(episode).toMatchObject({ score: null, failure: 'The agent took over 3 s.' });
  await expectProcessesExited(shop.directory);
});

it('leaves no child process running after it succeeds', async () => {
  const { shop, episode } = await runAgent(`${START_CHILD} console.log('{"score": 1}'); process.exit();`);
  expect(episode.score).toBe(1);
  await expectProcessesExited(shop.directory);
});
