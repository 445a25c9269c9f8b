import { describe, expect, it } from 'vitest';
import { readTrajectories, TRAJECTORY_FORMATS } from '../index.ts';
import { chat } from '../testing/messages.ts';
import { readFixture, toJsonLines } from '../testing/read.ts';
import { createOtlpRequest, createSpan } from '../testing/traces.ts';

const good = toJsonLines({ messages: chat });
const createRewardedLines = (...rewards) =>
  toJsonLines(...rewards.map((reward) => ({ messages: chat, reward })));
const createExpectedError = (message, code = 'invalid') => ({
  name: 'UserError',
  code,
  message: expect.stringContaining(message),
});

describe('readTrajectories', () => {
  it('yields a line’s episode before it asks for the next chunk', async () => {
    let served = 0;
    async function* generateEndlessChunks() {
      for (;;) yield Buffer.from(good.repeat(++served));
    }
    const { value } = await readTrajectories(generateEndlessChunks()).next();
    expect([value.format, served]).toEqual(['openai-chat', 1]);
  });

  it('skips bad lines, the first included, names each and keeps the rest', async () => {
    const text = `{"messages": [\n${good}${good}\n{"other": 1}\n{"messages": []}\n${createRewardedLines('high')}`;
    const { trajectories, skipped } = await readFixture(
      Buffer.concat([Buffer.from(text), Buffer.of(0xff, 10), Buffer.from(good)]),
    );
    expect(trajectories).toHaveLength(3);
    expect(skipped.map(({ place, reason }) => `${place}: ${reason}`)).toEqual([
      expect.stringMatching(/^line 1: not valid JSON/),
      'line 5: not a record of any known format',
      'line 6: openai-chat data with no message and no tool call',
      'line 7: its reward is not a number',
      expect.stringMatching(/^line 8: not UTF-8/),
    ]);
  });

  it('keeps every good line when good and broken ones alternate', async () => {
    const { trajectories, skipped } = await readFixture(`{"cut\n${good}`.repeat(3));
    expect([trajectories.length, skipped.length]).toEqual([3, 3]);
  });

  it('reads roles in any letter case, and skips a record with an unknown one rather than lose its steps', async () => {
    const withRole = (role) => ({ messages: chat.with(2, { ...chat[2], role }) });
    expect(await readFixture(toJsonLines(withRole(' AI '), withRole('critic')))).toEqual({
      ...(await readFixture(good)),
      skipped: [{ place: 'line 2', reason: 'message 3 has the unknown role "critic"' }],
    });
  });

  it('names a bad record of a document by its position', async () => {
    expect((await readFixture([{ messages: chat }, 7])).skipped).toMatchObject([{ place: 'record 2' }]);
  });

  it('reads a byte order mark, Windows line ends and blank lines like a clean file', async () => {
    expect(await readFixture(`\uFEFF\r\n${good.trim()}\r\n\r\n${good.trim()}`)).toEqual(
      await readFixture(good + good),
    );
  });

  it.each([
    ['a missing comma', '[\n {\n  "a": 1\n  "b": 2\n }\n]', 'line 4'],
    ['a bare word', '[\n {\n  "first": 1,\n  "reward": None,\n  "b": 2\n }\n]', 'line 4'],
    ['a cut', '[\n {\n  "a": [', 'line 3'],
    ['a missing bracket after whole records', `[\n${good.trim()},\n${good}`, 'line 3'],
  ])('rejects a document with %s, naming the line', async (_fault, text, location) => {
    await expect(readFixture(text)).rejects.toMatchObject(createExpectedError(location));
  });

  it.each([
    '',
    ' \n',
    '[]',
    '{}',
    'null',
    'a,b\n1,2\n',
    '{"nodes": [], "edges": []}',
    '{"a":1}\n'.repeat(2000),
  ])('rejects file %# that is empty or in no known format, listing the known ones', async (text) => {
    await expect(readFixture(text)).rejects.toMatchObject(createExpectedError(TRAJECTORY_FORMATS.join(', ')));
  });

  it('rejects a file in a known format that has no episode', async () => {
    await expect(
      readFixture(createOtlpRequest(createSpan(0, { 'http.method': 'GET' }))),
    ).rejects.toMatchObject(createExpectedError('no tool call'));
    await expect(readFixture({ procgraph: 2 })).rejects.toMatchObject(createExpectedError('version 2'));
  });

  it('asks for the scale with the range of the whole file, and then applies it', async () => {
    const file = createRewardedLines(1, 4, 5, null, '2');
    await expect(readFixture(file)).rejects.toMatchObject({
      ...createExpectedError('4 at line 2'),
      details: { needs: 'scale', min: 1, max: 5 },
    });
    const { trajectories } = await readFixture(file, { scale: { min: 1, max: 5 } });
    expect(trajectories.map(({ score }) => score)).toEqual([0, 0.75, 1, null, 0.25]);
    await expect(readFixture(file, { scale: { min: 0, max: 4 } })).rejects.toMatchObject(
      createExpectedError('outside 0 to 4'),
    );
    await expect(readFixture(file, { scale: { min: 5, max: 5 } })).rejects.toMatchObject(
      createExpectedError('from a lower number'),
    );
  });

  it('masks secrets in each episode’s own system prompt', async () => {
    const records = ['a', 'a', 'b'].map((host) => ({
      system: `Use postgres://app:hunter2@${host}`,
      messages: chat,
    }));
    expect((await readFixture(records)).trajectories.map(({ systemPrompt }) => systemPrompt)).toEqual(
      ['a', 'a', 'b'].map((host) => `Use postgres://app:[masked]@${host}`),
    );
  });

  it('masks secrets', async () => {
    const { trajectories } = await readFixture([
      { role: 'user', content: 'Use postgres://app:hunter2@db/main' },
    ]);
    expect(trajectories[0].task).toBe('Use postgres://app:[masked]@db/main');
  });

  it('rejects deep nesting, but not brackets inside a string', async () => {
    await expect(readFixture('['.repeat(100_000))).rejects.toMatchObject(
      createExpectedError('200 levels', 'too-large'),
    );
    expect(
      (await readFixture([{ role: 'user', content: `\\"${'['.repeat(500)}` }])).trajectories,
    ).toHaveLength(1);
  });

  it('rejects a line over the size limit', async () => {
    const chunk = Buffer.alloc(2 ** 24, 'x');
    function* generateEndlessChunks() {
      for (;;) yield chunk;
    }
    await expect(readTrajectories(generateEndlessChunks()).next()).rejects.toMatchObject(
      createExpectedError('Line 1 is over 256 MB', 'too-large'),
    );
  });
});
