import { readFileSync } from 'node:fs';
import { assertOk, getUrl, projectsApi, tasksApi, versionsApi } from '@procgraph/api';
import { getReferencePath, referenceDir } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { runCli } from '../../testing/cli.ts';
import { startServer } from '../../testing/server.ts';

const project = 'desk';
const createTasks = (count) =>
  Array.from({ length: count }, (_, at) => ({ id: `t${at}`, input: `Question ${at}` }));

async function startTaskProject(tasks = [], options = {}) {
  const server = await startServer(options);
  const { callApi, origin } = server;
  await callApi(projectsApi.create, { body: { id: project } });
  async function uploadTasks(content, query = {}) {
    const body = Array.isArray(content) ? JSON.stringify(content) : content;
    const response = await fetch(origin + getUrl(tasksApi.import, { project, query }), {
      method: 'POST',
      body,
    });
    await assertOk(response);
    return response.json();
  }
  if (tasks.length > 0) await uploadTasks(tasks);
  return {
    ...server,
    uploadTasks,
    changeTasks: (name, body) => callApi(tasksApi[name], { project, body }),
    getTask: (id) => callApi(tasksApi.get, { project, query: { id } }),
    listIds: async (query) => (await callApi(tasksApi.list, { project, query })).tasks.map(({ id }) => id),
    countTasks: () => callApi(tasksApi.counts, { project }),
    listLoggedActions: async () =>
      (await callApi(versionsApi.audit, { project }))
        .filter(({ action }) => action.startsWith('tasks.'))
        .map(({ summary }) => summary),
  };
}

test("a task's split is the one chosen, then its own, then a hash that does not depend on the other tasks", async () => {
  const [one, two] = [
    await startTaskProject(createTasks(200)),
    await startTaskProject(createTasks(200).slice(100).reverse()),
  ];
  const testIds = await one.listIds({ split: 'test' });
  expect(testIds.length).toBeGreaterThan(20);
  expect((await two.listIds({ split: 'test' })).reverse()).toEqual(
    testIds.filter((id) => Number(id.slice(1)) >= 100),
  );
  await one.uploadTasks('id,input,split\nown,Refund?,safety\n', { name: 'own.csv' });
  await one.uploadTasks([{ id: 'told', input: 'Cancel?', split: 'train' }], { split: 'safety' });
  expect(await one.listIds({ split: 'safety' })).toEqual(['own', 'told']);
});

test('a file that would make splits overlap is rejected whole, naming the tasks', async () => {
  const { uploadTasks, listIds, listLoggedActions } = await startTaskProject([
    { id: 'a', input: 'Book a flight', split: 'train' },
    { id: 'b', input: 'Pay', split: 'train' },
  ]);
  const file = [
    { id: 'fine', input: 'Other' },
    { id: 'twin', input: ' book a  FLIGHT' },
    { id: 'b', input: 'New' },
  ];
  await expect(uploadTasks(file, { split: 'validation' })).rejects.toThrow(
    'Splits may not overlap: "b" is in train, so it cannot join validation; "a" (train) and "twin" (validation) have the same input.',
  );
  expect(await listIds()).toEqual(['a', 'b']);
  expect(await listLoggedActions()).toHaveLength(1);
});

test('a structured input is the same whatever the order of its keys', async () => {
  const { uploadTasks } = await startTaskProject([
    { id: 'a', input: { from: 'Oslo', to: [{ x: 1, y: 2 }] }, split: 'train' },
  ]);
  const uploadDuplicate = (y) =>
    uploadTasks([{ id: 'b', input: { to: [{ y, x: 1 }], from: 'Oslo' }, split: 'test' }]);
  await expect(uploadDuplicate(2)).rejects.toThrow('have the same input');
  expect((await uploadDuplicate(3)).added).toBe(1);
});

test('a second file that also counts from 1 replaces nothing unless asked to', async () => {
  const { uploadTasks, getTask, directory } = await startTaskProject([{ id: '1', input: 'First' }], {
    files: { 'more.csv': 'id,input\n1,Second\n' },
  });
  await expect(uploadTasks([{ id: '1', input: 'Second' }])).rejects.toThrow('already have these ids: "1"');
  expect(await uploadTasks([{ id: '1', input: 'First' }])).toMatchObject({
    added: 0,
    replaced: 0,
    unchanged: 1,
  });
  expect((await runCli(directory, ['tasks', project, 'more.csv', '--replace', '--json'])).json).toMatchObject(
    {
      replaced: 1,
    },
  );
  expect((await getTask('1')).input).toBe('Second');
}, 60_000);

test('a broken file names its line, and one that is not text says so', async () => {
  const { uploadTasks, listIds } = await startTaskProject();
  await expect(uploadTasks('{"input": "a"}\n{"input": \n', { name: 'bad.jsonl' })).rejects.toThrow(
    /bad\.jsonl.*line 2/,
  );
  await expect(uploadTasks('id,input\na,x\na,x\na,y', { name: 'twice.csv' })).rejects.toThrow(
    '"a" (line 2 and line 4)',
  );
  await expect(
    uploadTasks(`id,input\na,x,y\n${'b,z\n'.repeat(500_000)}`, { name: 'long.csv' }),
  ).rejects.toThrow('line 2');
  await expect(
    uploadTasks(new Uint8Array([0xff, 0xfe, 0x41, 0, 0x41]), { name: 'wide.csv' }),
  ).rejects.toThrow('wide.csv is not text in one known encoding');
  expect(await listIds()).toEqual([]);
});

test('the list pages in the order of adding, and searches every script without regard to case', async () => {
  const { listIds } = await startTaskProject([
    ...createTasks(30),
    { id: '..', input: { city: 'ÅLESUND' }, expected: '100%' },
  ]);
  expect(await listIds({ offset: 9, limit: 3 })).toEqual(['t9', 't10', 't11']);
  expect(await listIds({ search: 'ålesund 100' })).toEqual(['..']);
  expect(await listIds({ search: '%' })).toEqual(['..']);
});

test('an edit keeps extra fields, and is rejected if it is stale, reuses an id or creates an overlap', async () => {
  const { changeTasks, getTask, listIds, listLoggedActions } = await startTaskProject([
    { id: '__proto__', input: 'A', split: 'train', level: 3 },
    { id: 'b', input: 'B', split: 'test' },
  ]);
  const previous = await getTask('__proto__');
  const saveTask = (fields) => changeTasks('save', { task: { ...previous, ...fields }, previous });
  await expect(saveTask({ id: 'b' })).rejects.toThrow('already a task "b"');
  await expect(saveTask({ input: 'b' })).rejects.toThrow('have the same input');
  await expect(saveTask({ input: ' ' })).rejects.toThrow('needs an input');
  await saveTask({ id: 'a', expected: 'Yes' });
  await expect(saveTask({ expected: 'No' })).rejects.toThrow('changed or deleted elsewhere');
  expect(await getTask('a')).toEqual({ id: 'a', input: 'A', split: 'train', level: 3, expected: 'Yes' });
  expect(await listIds()).toEqual(['b', 'a']);
  expect((await listLoggedActions())[0]).toBe('Changed the task __proto__: id, expected');
});

test('tasks with one input move together or not at all', async () => {
  const { changeTasks, getTask, listIds, listLoggedActions } = await startTaskProject(
    ['Same', 'same', 'Other'].map((input, at) => ({ id: `t${at}`, input, split: 'train' })),
  );
  await expect(changeTasks('move', { tasks: { ids: ['t0'] }, split: 'test' })).rejects.toThrow(
    '"t0" (test) and "t1" (train)',
  );
  expect(await changeTasks('move', { tasks: { filter: { search: 'same' } }, split: 'test' })).toEqual({
    changed: 2,
  });
  expect((await getTask('t1')).split).toBe('test');
  expect(await changeTasks('delete', { tasks: { filter: { split: 'test' } } })).toEqual({ changed: 2 });
  expect(await listIds()).toEqual(['t2']);
  expect((await listLoggedActions()).slice(0, 2)).toEqual(['Deleted 2 tasks', 'Moved 2 tasks to test']);
});

test('a misspelt filter does not delete every task', async () => {
  const { changeTasks, listIds } = await startTaskProject(createTasks(2));
  await expect(changeTasks('delete', { tasks: { filter: { spilt: 'test' } } })).rejects.toMatchObject({
    code: 'invalid',
  });
  expect(await listIds()).toHaveLength(2);
});

test('a re-split meets its ratio, is the same for one seed, and leaves safety tasks alone', async () => {
  const { changeTasks, countTasks, uploadTasks } = await startTaskProject([
    ...createTasks(100),
    { id: 'guard', input: 'Pay', split: 'safety' },
  ]);
  const shares = { train: 7, validation: 3, test: 0 };
  await changeTasks('resplit', { shares });
  expect(await countTasks()).toEqual({ train: 70, validation: 30, test: 0, safety: 1 });
  expect(await changeTasks('resplit', { shares })).toEqual({ changed: 0 });
  await uploadTasks(createTasks(100).map(({ id, input }) => ({ id: `twin-${id}`, input })));
  expect((await changeTasks('resplit', { shares, seed: 2 })).changed).toBeGreaterThan(0);
  expect(await countTasks()).toEqual({ train: 140, validation: 60, test: 0, safety: 1 });
});

test('exported tasks import as they were', async () => {
  const { origin, uploadTasks } = await startTaskProject([
    ...createTasks(5),
    { id: 'rich', input: { a: [1] }, expected: 0, level: null },
  ]);
  const text = await (await fetch(origin + getUrl(tasksApi.export, { project }))).text();
  expect(await uploadTasks(text, { name: 'desk.jsonl' })).toMatchObject({
    added: 0,
    replaced: 0,
    unchanged: 6,
  });
});

test.skipIf(!referenceDir)('a HotpotQA file is imported as it is', async () => {
  const { uploadTasks, getTask, listIds } = await startTaskProject();
  const text = readFileSync(getReferencePath('corpus/tasks/hotpotqa/distractor-dev.jsonl'), 'utf8');
  const lines = text.trim().split('\n');
  expect((await uploadTasks(text, { name: 'dev.jsonl', split: 'validation' })).splits.validation).toBe(
    lines.length,
  );
  const { question, answer } = JSON.parse(lines[0]);
  expect(await getTask((await listIds())[0])).toMatchObject({
    input: question,
    expected: answer,
    context: expect.any(Array),
  });
});

test('columns can be chosen, and the result reports them', async () => {
  const { uploadTasks, getTask } = await startTaskProject();
  const sendColumns = (columns) =>
    uploadTasks('id,Request,Reply,input\n7,Refund?,Yes,form', {
      name: 't.csv',
      columns: JSON.stringify(columns),
    });
  await expect(sendColumns({ input: 'Request', expected: 'Rpely' })).rejects.toThrow('no column "Rpely"');
  expect((await sendColumns({ input: 'request', expected: 'Reply' })).columns).toEqual({
    id: 'id',
    input: 'Request',
    expected: 'Reply',
    split: '',
    group: '',
  });
  expect(await getTask('7')).toEqual({
    id: '7',
    input: 'Refund?',
    expected: 'Yes',
    original_input: 'form',
    split: expect.any(String),
  });
});

test('tasks of one group stay in one split on import, on a re-split and when moved', async () => {
  const tasks = createTasks(60).map((task, index) => ({ ...task, group: index % 20 }));
  // The last task assigns group 0, and shares an input with group 1.
  const { changeTasks, listIds } = await startTaskProject([
    ...tasks,
    { id: 't60', input: 'Question 1', group: 0, split: 'test' },
  ]);
  const countGroupsBySplit = async () => {
    const lists = await Promise.all(['train', 'validation', 'test'].map((split) => listIds({ split })));
    return lists.map((list) => new Set(list.map((id) => id.slice(1) % 20)).size);
  };
  expect(await listIds({ split: 'test' })).toEqual(expect.arrayContaining(['t0', 't20', 't1', 't41']));
  expect((await countGroupsBySplit()).reduce((a, b) => a + b)).toBe(20);
  await expect(changeTasks('move', { tasks: { ids: ['t20'] }, split: 'train' })).rejects.toThrow(
    'have the same group',
  );
  await changeTasks('resplit', { shares: { train: 1, validation: 1, test: 0 } });
  const [train, validation, test] = await countGroupsBySplit();
  expect([train + validation, test, Math.min(train, validation) > 7]).toEqual([20, 0, true]);
});
