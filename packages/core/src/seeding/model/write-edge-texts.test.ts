import { expect, test } from 'vitest';
import { seedGraph } from '../episodes/seed-graph.ts';
import { writeEdgeTexts } from './write-edge-texts.ts';

const createStep = (action, observation = 'ok') => ({ action, input: '{}', observation, error: null });

test('a model cannot turn a conditional step into an order', async () => {
  const confirmed = [createStep('respond', 'Yes.'), createStep('pay')];
  const sample = [confirmed, confirmed, [...confirmed, createStep('find')]].map((steps, index) => ({
    id: index + 1,
    task: '',
    score: null,
    steps,
  }));
  const seeded = seedGraph({ routes: sample, sample }, { maxEdges: 2 });
  const edges = seeded.graph.edges.map((edge) => ({ ...edge, condition: '', guidance: 'Be brief.' }));
  const generateText = async () => JSON.stringify({ add_edges: edges });
  const { graph } = await writeEdgeTexts(generateText, seeded, { description: '', document: '', tools: [] });
  expect(graph.edges).toMatchObject([
    { target: 'pay', condition: 'The user has confirmed that you should pay', guidance: 'Be brief.' },
    { target: 'End', condition: 'The task is complete', guidance: 'Be brief.' },
  ]);
});

test("a prompt has the tools' parameters, the result before each call, and the reply that ends an episode", async () => {
  const steps = [
    createStep('find', 'order 7 is unpaid'),
    createStep('pay'),
    { ...createStep('respond'), input: 'Paid.' },
  ];
  const sample = [{ id: 1, task: '', score: null, steps }];
  const seeded = seedGraph({ routes: sample, sample });
  const prompts = [];
  const generateText = async (request) => {
    prompts.push(JSON.stringify(request));
    return JSON.stringify({ add_edges: seeded.graph.edges });
  };
  const tools = [
    {
      name: 'pay',
      description: '',
      parameters: { properties: { card: { description: 'From the profile' } } },
    },
  ];
  await writeEdgeTexts(generateText, seeded, { description: '', document: '', tools });
  expect(prompts[1]).toMatch(
    /card: From the profile.*previous call: find\(\{\}\) → order 7 is unpaid.*call: pay/,
  );
  expect(prompts[2]).toMatch(/previous call: pay.*reply: \\"Paid/);
});
