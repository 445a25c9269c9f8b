import { Option } from '@commander-js/extra-typings';
import { MAX_PROCEDURE_CHARACTERS, type ModelSeedResult, type NewVersion, type Seed } from '@procgraph/api';
import {
  buildGraphFromTools,
  countTotalTokens,
  DEFAULT_SEED_EDGES,
  diffGraphs,
  formatCount,
  formatPercent,
  type Graph,
  getUncitedPassages,
  UserError,
} from '@procgraph/core';
import { decodeWholeText } from '@procgraph/formats/decode-text';
import { readTools } from '@procgraph/formats/tasks';
import { openWorkspace } from '../../features/config/index.ts';
import { commitVersion, getProject, readDraft, saveDraft } from '../../features/projects/index.ts';
import { seedFromEpisodes, seedFromProcedure, seedWithModel } from '../../features/seeding/index.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { createCommand, rootCommand } from '../command.ts';
import { readText, streamFile } from '../files.ts';
import { formatSeededGraph } from '../format-seeded-graph.ts';
import { parsePositiveInteger } from '../options.ts';
import { printProgress, printResult } from '../report.ts';

type Options = ReturnType<typeof command.opts>;

/** `origin` completes "Seeded from". */
type Seeded = Partial<Seed & ModelSeedResult> & { graph: Graph; origin: string };

export const command = createCommand({
  usage: 'seed <project>',
  description: "seed a graph from the project's episodes, a written procedure or a tool list",
  examples: [
    'seed support --max-edges 15 --draft',
    'seed support --model local',
    'seed support --model local --from policy.md --tools tools.json',
  ],
})
  .addOption(
    new Option('--max-edges <n>', 'the most edges that a graph from episodes may have')
      .argParser(parsePositiveInteger)
      .default(DEFAULT_SEED_EDGES)
      .conflicts('from'),
  )
  .option('--model <name>', "the model that writes the edges' texts; the result becomes the draft")
  .option('--from <file>', 'build the graph from an SOP, a system prompt or a SKILL.md; needs a model')
  .option('--tools <file>', 'tool definitions for the model; with no model, seed from the tools alone')
  .addOption(new Option('--draft', 'make it the draft, replacing any unsaved changes').conflicts('save'))
  .option('--save', 'make it the next version, unvalidated')
  .action(async (project, options) => {
    await using workspace = openWorkspace(rootCommand.opts());
    const parent = getProject(workspace.db, project).head;
    const { origin, ...seeded } = await runSeed(workspace, project, options);
    const { graph, coverage, usage, warnings = [] } = seeded;
    const message = `Seeded from ${origin}`;
    const version = options.save ? trySaveVersion(workspace, project, { graph, parent, message }) : null;
    const isDrafted =
      !options.save &&
      (options.draft || usage !== undefined) &&
      storeDraft(workspace, project, graph, options);
    printResult({ ...seeded, uncitedPassages: getUncitedPassages(graph), version, draft: isDrafted }, [
      ...formatSeededGraph(graph),
      ...warnings.map((warning) => `Warning: ${warning}`),
      `${message}: ${formatCount(graph.nodes.length, 'node')} and ${formatCount(graph.edges.length, 'edge')}${coverage === undefined ? '' : `, which cover ${formatPercent(coverage)} of their transitions`}.`,
      usage && `The model used ${formatCount(countTotalTokens(usage), 'token')}.`,
      describeStorage(version, isDrafted, usage !== undefined),
    ]);
  });

async function runSeed(workspace: Workspace, project: string, options: Options): Promise<Seeded> {
  const { maxEdges, from } = options;
  const tools =
    options.tools === undefined ? undefined : await readTools(readText(options.tools), options.tools);
  const text = from === undefined ? undefined : await readProcedure(from);
  const model = options.model ?? (from === undefined ? undefined : getOnlyModel(workspace));
  if (model === undefined) {
    if (tools) return { graph: buildGraphFromTools(tools), origin: formatCount(tools.length, 'tool') };
    const seed = await seedFromEpisodes(workspace, project, { maxEdges });
    return { ...seed, origin: describeEpisodes(seed) };
  }
  if (!options.draft && !options.save && hasUnsavedChanges(workspace, project)) {
    printProgress(
      'The draft has unsaved changes, so the graph will only be printed. Use --draft to replace them.',
    );
  }
  printProgress(`Asking the model "${model}"…`);
  if (text !== undefined) {
    return {
      ...(await seedFromProcedure(workspace, project, { model, text, tools })),
      origin: `${from} by ${model}`,
    };
  }
  const seed = await seedWithModel(workspace, project, { model, tools, maxEdges, filter: {} });
  return { ...seed, origin: `${describeEpisodes(seed)} by ${model}` };
}

async function readProcedure(file: string): Promise<string> {
  const text = await decodeWholeText(streamFile(file), file);
  if (text.length <= MAX_PROCEDURE_CHARACTERS) return text;
  throw new UserError(
    'invalid',
    `${file} has ${formatCount(text.length, 'character')}, but the limit is ${MAX_PROCEDURE_CHARACTERS.toLocaleString('en-US')}.`,
  );
}

function getOnlyModel({ getConfig }: Workspace): string {
  const [model, ...others] = getConfig().models.keys();
  if (model !== undefined && others.length === 0) return model;
  throw new UserError('invalid', '--from needs --model NAME, unless procgraph.yaml has exactly one model.');
}

function describeEpisodes({ episodes, simulated }: Seed): string {
  return formatCount(episodes, simulated ? 'simulated episode' : 'episode');
}

function hasUnsavedChanges({ db }: Workspace, project: string): boolean {
  const { baseGraph, graph } = readDraft(db, project);
  return diffGraphs(baseGraph, graph).length > 0;
}

/** Returns false, and changes nothing, if that would lose unsaved changes without --draft. */
function storeDraft(workspace: Workspace, project: string, graph: Graph, options: Options): boolean {
  const { db } = workspace;
  return db.transaction(() => {
    if (!options.draft && hasUnsavedChanges(workspace, project)) return false;
    const { revision } = readDraft(db, project);
    saveDraft(db, project, { revision, base: getProject(db, project).head, graph, positions: [] });
    return true;
  });
}

/** A graph that fails its checks may have cost a model call, so it is printed before the error. */
function trySaveVersion(workspace: Workspace, project: string, version: NewVersion): number {
  try {
    return commitVersion(workspace, project, { ...version, origin: 'edit' }).number;
  } catch (error) {
    printProgress(formatSeededGraph(version.graph).join('\n'));
    throw error;
  }
}

function describeStorage(version: number | null, isDrafted: boolean, usedModel: boolean): string {
  if (version !== null) return `Saved as v${version}.`;
  if (isDrafted) return 'It is now the draft. Review it on the Graph screen, and save it there.';
  return usedModel
    ? 'Nothing was saved, because the draft has unsaved changes. Add --draft to replace them.'
    : 'Nothing was saved. Add --draft to review it in the editor, or --save to make it a version.';
}
