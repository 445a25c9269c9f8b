import type { EpisodeFilter, ModelSeedResult, Procedure, Seed, SeedWithModel } from '@procgraph/api';
import {
  listPolicyTools,
  type ModelSeed,
  type SeededGraph,
  seedFromDocument,
  seedGraph,
  type TextGenerator,
  type Tool,
  writeEdgeTexts,
} from '@procgraph/core';
import { findModel } from '../../platform/config/find-model.ts';
import type { Db } from '../../platform/db/database.ts';
import { createUncappedMeter } from '../../platform/models/meter.ts';
import { createTextGenerator } from '../../platform/models/text-generator.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { findCommonAgentContext, findEpisodeIds, listCalledTools } from '../episodes/index.ts';
import { getProject } from '../projects/index.ts';
import { loadSeedEpisodes } from './seed-episodes.ts';

/** How many of the newest episodes are searched for tool definitions. */
const RECENT_EPISODE_COUNT = 1000;

type SeedQuery = EpisodeFilter & { maxEdges: number };

export async function seedFromEpisodes(
  workspace: Workspace,
  project: string,
  query: SeedQuery,
): Promise<Seed> {
  return (await buildSeed(workspace, project, query)).seed;
}

/** The graph of `seedFromEpisodes`, with its texts written by a model. */
export async function seedWithModel(
  workspace: Workspace,
  project: string,
  { model, tools, filter, maxEdges }: SeedWithModel,
  signal?: AbortSignal,
): Promise<Seed & ModelSeedResult> {
  const { db } = workspace;
  const { seed, seeded, sampleIds } = await buildSeed(workspace, project, { ...filter, maxEdges });
  const recorded = findCommonAgentContext(db, project, sampleIds);
  const input = {
    description: getProject(db, project).description,
    document: recorded.systemPrompt ?? '',
    tools: tools ?? recorded.tools ?? [],
  };
  return {
    ...seed,
    ...(await callMetered(workspace, model, signal, (generateText) =>
      writeEdgeTexts(generateText, seeded, input),
    )),
  };
}

export async function seedFromProcedure(
  workspace: Workspace,
  project: string,
  { model, text, tools }: Procedure,
  signal?: AbortSignal,
): Promise<ModelSeedResult> {
  const { description, policy } = getProject(workspace.db, project);
  const input = {
    description,
    policy,
    document: text,
    tools: tools ?? (await findProjectTools(workspace.db, project)),
  };
  return callMetered(workspace, model, signal, (generateText) => seedFromDocument(generateText, input));
}

async function buildSeed(
  workspace: Workspace,
  project: string,
  { maxEdges, ...filter }: SeedQuery,
): Promise<{ seed: Seed; seeded: SeededGraph; sampleIds: number[] }> {
  const { policy } = getProject(workspace.db, project);
  const { simulated, ...input } = await loadSeedEpisodes(workspace, project, filter);
  const seeded = seedGraph(input, {
    maxEdges: Math.min(maxEdges, policy.maxEdges),
    maxNodes: policy.maxNodes,
  });
  const { graph, coverage, episodes, candidateCount } = seeded;
  const seed = { graph, coverage, episodes, simulated, mostEdges: Math.min(candidateCount, policy.maxEdges) };
  return { seed, seeded, sampleIds: input.sample.map(({ id }) => id) };
}

/** The recorded tool definitions, or else the names in the policy, or else those that the episodes called. */
async function findProjectTools(db: Db, project: string): Promise<Tool[]> {
  const ids = (await findEpisodeIds(db, project, {})).slice(-RECENT_EPISODE_COUNT);
  const tools =
    findCommonAgentContext(db, project, ids).tools ?? listPolicyTools(getProject(db, project).policy);
  return tools.length > 0 ? tools : listCalledTools(db, project).map((name) => ({ name, description: '' }));
}

async function callMetered(
  { getConfig }: Workspace,
  model: string,
  signal: AbortSignal | undefined,
  seed: (generateText: TextGenerator) => Promise<ModelSeed>,
): Promise<ModelSeedResult> {
  const meter = createUncappedMeter();
  const result = await seed(createTextGenerator(findModel(getConfig(), model), { meter, signal }));
  return { ...result, usage: meter.getUsage() };
}
