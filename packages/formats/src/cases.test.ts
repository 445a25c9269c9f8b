import { readFileSync } from 'node:fs';
import { RESPOND, toText, tryParseJson } from '@procgraph/core';
import { getReferencePath, referenceDir } from '@procgraph/core/testing';
import { describe, expect, it } from 'vitest';
import { decodeText } from './decode-text.ts';
import { readGraph } from './graphs/index.ts';
import { readTasks } from './tasks/index.ts';
import { readFixture } from './trajectories/testing/read.ts';

const readCase = (file) => readFileSync(getReferencePath('cases', file));
const cases = referenceDir ? JSON.parse(readCase('expected.json')) : [];
const listCases = (kind) => cases.filter((each) => each.kind === kind);

describe.skipIf(!referenceDir)('reference cases', () => {
  it.each(listCases('trajectory'))('$file', async ({ file, expected }) => {
    const { trajectories, skipped, unread } = await readFixture(readCase(file));
    const steps = trajectories.flatMap((trajectory) => trajectory.steps);
    const calls = steps.filter(({ action }) => action !== RESPOND);
    const { note: _, ...expectedFields } = expected;
    const commands = calls.map(({ action, input }) =>
      action === 'bash' ? (tryParseJson(input)?.command ?? input) : `${action} ${input}`,
    );
    expect({ skipped, unread }).toEqual({ skipped: [], unread: [] });
    expect({
      episodeCount: trajectories.length,
      task: trajectories[0].task,
      actions: calls.map(({ action }) => action),
      commands,
      arguments: calls.map(({ input }, index) =>
        typeof expected.arguments?.[index] === 'string' ? input : tryParseJson(input),
      ),
      results: calls.map(({ observation }) => observation),
      replies: steps.filter(({ action }) => action === RESPOND).map(({ input }) => input),
      scores: trajectories.map(({ score }) => score),
    }).toMatchObject({
      ...expectedFields,
      // The case lists a shell command's first word, and allows any name for it.
      ...(expected.note?.includes('any name but') && { actions: expected.actions.map(() => 'bash') }),
      ...(expected.commands && {
        commands: expected.commands.map((command) => command.replace(/\[(.*)\]$/, ' $1')),
      }),
      ...(expected.results && { results: expected.results.map((result) => expect.stringContaining(result)) }),
    });
  });

  it.each(listCases('graph'))('$file', async ({ file, expected }) => {
    const { graph, problems } = await readGraph(readCase(file).toString(), file);
    expect([graph.nodes.length, graph.edges.length, problems]).toEqual([
      expected.nodeCount,
      expected.edgeCount,
      [],
    ]);
  });

  it.each(listCases('tasks'))('$file', async ({ file, expected: { taskCount, first, last = {} } }) => {
    const records = await Array.fromAsync(readTasks(decodeText([readCase(file)], file), file));
    const { inputContains = '', ...firstFields } = first;
    expect(records).toHaveLength(taskCount);
    expect(records[0].task).toMatchObject(firstFields);
    expect(toText(records[0].task.input)).toContain(inputContains);
    expect(records.at(-1).task).toMatchObject(last);
  });
});
