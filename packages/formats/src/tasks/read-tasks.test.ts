import { readFileSync } from 'node:fs';
import { getReferencePath, referenceDir } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { readTasks } from './read-tasks.ts';

const readAllTasks = (source, file) => Array.fromAsync(readTasks(source, file), ({ task }) => task);

const tasks = [
  { id: '1', input: 'Fare, please', expected: '220', split: 'validation', City: 'Oslo' },
  { id: '2', input: 'Book "it"', City: 'Rome' },
];

test.each([
  ['t.json', JSON.stringify(tasks, null, 1)],
  ['t.json', JSON.stringify({ tasks })],
  ['t.jsonl', `\uFEFF${tasks.map((task) => JSON.stringify(task)).join('\r\n\r\n')}`],
  ['t.json', tasks.map((task) => JSON.stringify(task)).join('\n')],
  [
    't.yaml',
    '- {id: 1, input: "Fare, please", expected: "220", split: dev, City: Oslo}\n- {id: 2, input: Book "it", City: Rome}',
  ],
  ['t.csv', 'id,input,expected,split,City\n1,"Fare, please",220,val,Oslo\n2,"Book ""it""",,,Rome\n'],
  [
    't.csv',
    'My "best" tasks\r\n\r\n ID ;INPUT;Expected;Split;City;\r\n1;Fare, please;220;Valid;Oslo;\r\n;;;;;\r\n2;Book "it";;;Rome;',
  ],
  ['pasted', 'id\tinput\texpected\tsplit\tCity\n1\tFare, please\t220\tdev\tOslo\n2\tBook "it"\t\t\tRome\n'],
])('the same tasks are read from %s: %j', async (file, text) => {
  expect(await readAllTasks(text, file)).toEqual(tasks);
});

test('a missing id depends on the input alone, and in a table of one column a comma is text', async () => {
  const [first, second] = await readAllTasks('input\none, two\nthree\n', 't.csv');
  expect(
    await readAllTasks('{"input": "three"}\n{"input": "one, two"}\n{"input": "three"}', 't.jsonl'),
  ).toEqual([second, first, second]);
  expect(first.id).not.toBe(second.id);
});

const question = { question: 'Who?', answer: 'Ada' };
const columns = { title: ['Ada'], sentences: [['She wrote.']] };

test.each([
  ['the original array', [{ _id: 'q', ...question, context: [['Ada', ['She wrote.']]] }]],
  ['Hugging Face rows', [{ id: 'q', ...question, context: columns }]],
  ['Hugging Face columns', { id: ['q'], question: ['Who?'], answer: ['Ada'], context: [columns] }],
  ['a Hugging Face viewer page', { rows: [{ row: { id: 'q', ...question, context: columns } }] }],
])('HotpotQA is read from %s', async (_, document) => {
  expect(await readAllTasks(JSON.stringify(document), 'h.json')).toEqual([
    { id: 'q', input: 'Who?', expected: 'Ada', context: [['Ada', ['She wrote.']]] },
  ]);
});

test.skipIf(!referenceDir).each(['train', 'dev'])('the HotpotQA %s file has 150 tasks', async (name) => {
  const file = getReferencePath(`corpus/tasks/hotpotqa/distractor-${name}.jsonl`);
  const read = await readAllTasks(readFileSync(file, 'utf8'), file);
  expect(read.filter(({ expected, context }) => expected && context.length > 0)).toHaveLength(150);
});

test.each([
  ['t.csv', 'id,input\na,x, y', /line 2: 3 cells stand under 2 columns/],
  ['t.csv', 'id,input\na,x\nb,"open\nc,z', /line 3: A quote is opened/],
  ['t.csv', 'id,text\na,x', /line 2: The task has no "input".*columns are: id, text/],
  ['t.csv', 'input,Input\na,x', /Two columns are named/],
  ['t.csv', 'id,input\n', /no tasks/],
  ['t.csv', 'input,split\nx,holdout', /line 2: The split "holdout"/],
  ['t.jsonl', '{"input": "x"}\n\n{"input": }', /line 3: Not valid JSON/],
  ['t.jsonl', '{"input": "x"}\n{"id": "b"}', /line 2: The task has no "input"/],
  ['t.json', '[{"input": "x"},\n{"input":\n }]', /line 3: Not valid JSON/],
  ['t.json', '[{"input": "x"},\n]', /Not valid JSON/],
  ['t.json', '[{"input": "x"}\n', /line 2: .* ends inside the list/],
  ['t.json', '[{"input": "x"}]\n[]', /line 2: .* after the list/],
  ['t.json', ' [ ] ', /no tasks/],
  ['t.yaml', '- &task {input: [*task]}', /record 1: The record contains itself/],
  ['t.json', '[{"id": [1], "input": "x"}]', /record 1: The id must be/],
])('a faulty %s is rejected, naming the location: %j', async (file, text, message) => {
  await expect(readAllTasks(text, file)).rejects.toThrow(message);
});

test.each([
  ['t.jsonl', (nested) => `{"input": ${nested}}`],
  ['t.json', (nested) => `[{"input": ${nested}}]`],
  ['t.yaml', (nested) => `- input: ${nested}`],
])('a deeply nested task in %s is rejected', async (file, wrap) => {
  for (const depth of [300, 20_000]) {
    const text = wrap('['.repeat(depth) + ']'.repeat(depth));
    await expect(readAllTasks(text, file)).rejects.toThrow(/nested over 200 levels/);
  }
});

const awkwardInput = 'a "b", ]} \\\nc';

test.each([
  ['t.csv', 'input\r\n', `"${awkwardInput.replaceAll('"', '""').replace('\n', '\r\n')}"\r\n`],
  ['t.jsonl', '', `${JSON.stringify({ input: awkwardInput })}\r\n`],
  ['t.json', '[', `${JSON.stringify({ input: awkwardInput })},`],
])('an endless %s yields its tasks, wherever its chunks are cut', async (file, start, record) => {
  async function* generateChunks() {
    yield start + record.repeat(7000);
    for (;;) yield* record;
  }
  const inputs = [];
  for await (const { task } of readTasks(generateChunks(), file)) if (inputs.push(task.input) > 7010) break;
  expect(new Set(inputs)).toEqual(new Set([awkwardInput]));
});

test.each([
  ['t.yaml', '- input: ', /4 MB for YAML/],
  ['t.json', '{"tasks": "', /16 MB for a JSON object/],
  ['t.jsonl', '{"input": "', /line 1: .* 8 MB/],
])('reading an endless record in %s stops at the limit', async (file, start, message) => {
  async function* generateChunks() {
    yield start;
    for (;;) yield 'x'.repeat(65_536);
  }
  await expect(readAllTasks(generateChunks(), file)).rejects.toThrow(message);
});

test.each([
  ['t.csv', 'Task\nPrompt,Answer\nZip?,01234', { input: 'Zip?', expected: '01234' }],
  [
    't.jsonl',
    '{"input": {"id": 9007199254740993}, "target": 10.50}',
    { input: { id: '9007199254740993' }, expected: '10.50' },
  ],
  [
    't.yaml',
    '- {id: 1.10, input: {zip: 01234}, expected: TRUE, heat: 1.0}',
    { id: '1.10', input: { zip: '01234' }, expected: 'TRUE', heat: 1 },
  ],
  [
    't.json',
    '[{"user_scenario": {"persona": "Ann"}, "ticket": 1}]',
    { input: { persona: 'Ann' }, ticket: 1 },
  ],
  [
    't.yaml',
    'tests:\n- vars: {q: Zip?}\n  assert: [{type: is-json}, {type: equals, value: 1.10}]',
    { input: 'Zip?', expected: '1.10' },
  ],
])('%s is mapped by its column names, with values as written: %j', async (file, text, task) => {
  expect(await readAllTasks(text, file)).toMatchObject([task]);
});

test("promptfoo's CSV has variables as the input, and only an answer assertion as the expected result", async () => {
  const csv = 'topic,__expected\ncats,contains: purr\ndogs,grade: Be kind\nfish,Blub\nbirds,is-json';
  expect((await readAllTasks(csv, 't.csv')).map(({ input, expected }) => [input, expected])).toEqual([
    ['cats', 'purr'],
    ['dogs', undefined],
    ['fish', 'Blub'],
    ['birds', undefined],
  ]);
});

test('a promptfoo test with no variables gets the prompt, and a reference to another file is named', async () => {
  const config = 'prompts: [Say hi]\ntests:\n  - assert: [{type: equals, value: hi}]';
  expect(await readAllTasks(config, 't.yaml')).toMatchObject([{ input: 'Say hi', expected: 'hi' }]);
  await expect(readAllTasks('tests: file://t.csv', 't.yaml')).rejects.toThrow(
    '"tests" refers to file://t.csv',
  );
});

test('a promptfoo variable with a list of texts gives a task for each, and one that names a file is rejected', async () => {
  const config = 'tests:\n  - vars: {city: [Oslo, Rome], day: Monday}';
  const readInputs = async (text) => (await readAllTasks(text, 't.yaml')).map(({ input }) => input);
  expect(await readInputs(config)).toEqual(['Oslo', 'Rome'].map((city) => ({ city, day: 'Monday' })));
  expect(await readInputs(`${config}\ndefaultTest: {options: {disableVarExpansion: true}}`)).toEqual([
    { city: ['Oslo', 'Rome'], day: 'Monday' },
  ]);
  await expect(readInputs('- vars: {article: "file://a.txt"}')).rejects.toThrow(
    'record 1: The variable "article" refers to a file',
  );
});
