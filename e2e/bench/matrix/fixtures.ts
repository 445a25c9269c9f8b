import { cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { candidatesApi, projectsApi, versionsApi } from '../../../packages/api/src/index.ts';
import { createScratchDirectory, startServer, writeFiles } from '../harness.ts';
import { writeEpisodes } from '../inputs/episodes.ts';
import { buildPolicy, buildRewordEdits, generateGraph, rewordGraph } from '../inputs/graphs.ts';
import { MODELS } from '../inputs/instant-model.ts';
import { SEED } from '../inputs/seed.ts';
import { createServerContext, type Dataset, type ServerContext } from './context.ts';
import { REJECTED_ROUNDS, runToCompletion } from './runs.ts';

const DEFAULT_NODE_COUNT = 17;

/** The size of each dimension at 1×. A case scales one dimension and leaves the others fixed. */
export const BASE_SIZES = {
  nodes: 100,
  versions: 100,
  episodes: 1000,
  steps: 100,
  tasks: 2000,
  rounds: 10,
};
export type Dimension = keyof typeof BASE_SIZES;

/** Each makes the project "p", and the files that its operations read. */
const FIXTURES: Record<Dimension, (context: ServerContext) => Promise<unknown>> = {
  /** v2 rewords a tenth of v1's edges, and candidate 1 waits to reword them again. */
  async nodes(context) {
    const { callApi, graph } = context;
    await importEpisodes(context, { episodes: 200 });
    await callApi(versionsApi.save, { body: { graph: rewordGraph(graph, 'Check twice.'), parent: 1 } });
    const edits = buildRewordEdits(graph, 'Check three times.');
    await callApi(candidatesApi.submit, { body: { edits, base: 2 } });
  },

  async versions(context) {
    await createProject(context);
    for (let parent = 1; parent < context.size; parent++)
      await context.callApi(versionsApi.save, {
        body: { graph: rewordGraph(context.graph, `Wording ${parent}`), parent },
      });
  },

  episodes: (context) => importEpisodes(context, { episodes: context.size, words: 10 }),

  steps: (context) => importEpisodes(context, { episodes: 1, steps: context.size }),

  async tasks(context) {
    const tasks = Array.from({ length: context.size }, (_, index) => ({
      id: `t${index}`,
      input: `Order ${SEED}-${index} came with a part missing. Can I have a ${index % 10 ? 'spare' : 'refund'}?`,
      expected: 'yes',
    }));
    writeFiles(context.path, { 'tasks.jsonl': tasks.map((task) => JSON.stringify(task)).join('\n') });
    await createProject(context);
    await context.runCli('tasks', 'p', 'tasks.jsonl');
  },

  async rounds(context) {
    await context.callApi(projectsApi.create, { body: { id: 'p', example: 'travel' } });
    await runToCompletion(context, { ...REJECTED_ROUNDS, rounds: context.size });
  },
};

function createProject({ callApi, graph }: ServerContext): Promise<unknown> {
  return callApi(projectsApi.create, { body: { id: 'p', graph, policy: buildPolicy(graph) } });
}

async function importEpisodes(
  context: ServerContext,
  amount: Parameters<typeof writeEpisodes>[2],
): Promise<void> {
  writeEpisodes(context.getFilePath('episodes.jsonl'), context.graph, amount);
  await createProject(context);
  await context.runCli('import', 'p', 'episodes.jsonl');
}

async function generateDataset(dimension: Dimension, size: number): Promise<Dataset> {
  const graph = generateGraph(dimension === 'nodes' ? size : DEFAULT_NODE_COUNT);
  const files = {
    'procgraph.yaml': { models: MODELS },
    'graph.json': graph,
    'policy.json': buildPolicy(graph),
  };
  const dataset = { size, graph, path: createScratchDirectory(files) };
  const server = await startServer(dataset.path);
  await FIXTURES[dimension](createServerContext(dataset, server.url)).finally(server.stop);
  renameSync(join(dataset.path, '.procgraph'), join(dataset.path, 'pristine'));
  return dataset;
}

const generated = new Map<string, Dataset>();

/** The data is generated once, and each caller gets an unmodified copy. */
export async function prepareDataset(dimension: Dimension, size: number): Promise<Dataset> {
  const key = `${size} ${dimension}`;
  const dataset = generated.get(key) ?? (await generateDataset(dimension, size));
  generated.set(key, dataset);
  rmSync(join(dataset.path, '.procgraph'), { recursive: true, force: true });
  cpSync(join(dataset.path, 'pristine'), join(dataset.path, '.procgraph'), { recursive: true });
  return dataset;
}
