import { UserError } from '../../errors.ts';
import { RESPOND } from '../../graph/actions.ts';
import { END, formatEdgeName, type GraphEdge } from '../../graph/graph.ts';
import { requestEdits } from '../../refiners/model/index.ts';
import { formatCount, formatPercent, truncateText } from '../../text.ts';
import type { TextGenerator } from '../../text-generator.ts';
import { describeStep } from '../../trajectory/describe.ts';
import { getCitations, type Passage } from '../citations.ts';
import { qualifySoleEdges } from '../episodes/qualify-sole-edges.ts';
import type { RecordedCall } from '../episodes/recorded-calls.ts';
import type { SeededGraph } from '../episodes/seed-graph.ts';
import { numberPassages } from './document.ts';
import type { DocumentInput, ModelSeed } from './from-document.ts';
import {
  buildReplySchema,
  EDGE_TEXT_RULES,
  findUncitedPassages,
  formatSections,
  formatTools,
  getCitedNumbers,
  getCitedPassages,
  getEdgeTexts,
} from './prompt-parts.ts';

const CONCURRENCY = 4;
const MAX_EXAMPLE_COUNT = 4;
const MAX_MESSAGE_LENGTH = 300;
const MAX_STEP_LENGTH = 450;

const SYSTEM_PROMPT = `You write the texts of a graph that advises an agent. You are given the agent's system prompt in numbered \
passages, its tools, and the edges that leave one node. Each edge has draft texts that were derived from recorded \
episodes, and some recorded examples. Keep the facts of the draft. A node named like "bash grep" stands for one \
command of a tool.

${EDGE_TEXT_RULES}
Put each rule of the system prompt on the edges that lead into the step that it governs. Examples come from different \
tasks, so a low score may only mean a hard task: never advise against a step, or for giving up, because of a score. \
List the passages and episodes that each edge's texts came from.

Reply with one JSON object that holds every listed edge, and nothing else:
{"add_edges": [{"source": "id", "target": "id", "relation": "LEADS_TO", "metadata": {"passages": [1], "episodes": [1]}, \
"condition": "...", "guidance": "...", "pitfalls": "..."}]}`;

/**
 * Has a model write the texts of a seeded graph, in one request per node. It cannot change the nodes or edges.
 * `document` is the agent's system prompt, and may be empty.
 */
export async function writeEdgeTexts(
  generateText: TextGenerator,
  { graph, calls, counter }: SeededGraph,
  { description, document, tools }: Omit<DocumentInput, 'policy'>,
): Promise<ModelSeed> {
  const { passages, text } = numberPassages(document);
  // The same for every request and first in it, so that a prompt cache holds it.
  const sharedSections = formatSections({ job: description, system_prompt: text, tools: formatTools(tools) });
  const callsByEdge = Map.groupBy([...calls, ...listClosingReplies(calls)], formatEdgeName);
  const written = new Map<GraphEdge, GraphEdge>();

  const writeNode = async (edges: readonly GraphEdge[]): Promise<void> => {
    const examples = edges.map((edge) => selectExamples(callsByEdge.get(formatEdgeName(edge)) ?? []));
    const listing = edges.map((edge, index) => formatEdge(edge, examples[index] ?? [])).join('\n\n');
    const schema = buildReplySchema([...new Set(edges.flatMap(({ source, target }) => [source, target]))]);
    const user = `${sharedSections}\n\n${formatSections({ edges: listing })}`;
    await requestEdits(
      generateText,
      { system: SYSTEM_PROMPT, user, schema },
      (edits) => {
        const errors = edges.flatMap((edge, index) => {
          const reply = edits.add_edges.find((each) => formatEdgeName(each) === formatEdgeName(edge));
          if (reply) written.set(edge, mergeReply(edge, reply, passages, examples[index] ?? []));
          return written.has(edge) ? [] : `The edge ${formatEdgeName(edge)} is missing.`;
        });
        return { edits, errors };
      },
      { keepsMetadata: true },
    );
  };
  const queue = [...Map.groupBy(graph.edges, ({ source }) => source).values()];
  const runWorker = async (): Promise<void> => {
    for (let edges = queue.shift(); edges; edges = queue.shift()) await writeNode(edges);
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, runWorker)).finally(() => queue.splice(0));

  if (written.size === 0)
    throw new UserError('unavailable', 'The model did not write a usable text for any edge.');
  const edges = qualifySoleEdges(
    graph.edges.map((edge) => written.get(edge) ?? edge),
    counter,
  );
  const unwritten = graph.edges.filter((edge) => !written.has(edge)).map(formatEdgeName);
  return {
    graph: { ...graph, edges, metadata: { uncitedPassages: findUncitedPassages(edges, passages) } },
    warnings: [
      ...(unwritten.length > 0
        ? [
            `The model wrote nothing usable for ${formatCount(unwritten.length, 'edge')}, whose texts are still those from the episodes: ${truncateText(unwritten.join(', '), MAX_MESSAGE_LENGTH)}.`,
          ]
        : []),
      ...(passages.length === 0
        ? ['The episodes recorded no system prompt, so the texts rest on the episodes alone.']
        : []),
    ],
  };
}

/** The examples of the edges to End: each episode's first reply after its last call. */
function listClosingReplies(calls: readonly RecordedCall[]): RecordedCall[] {
  const lastCalls = new Map(calls.map((call) => [call.episode, call]));
  return [...lastCalls].flatMap(([{ steps }, call]) => {
    const reply = steps[steps.indexOf(call.step) + 1];
    return reply ? { ...call, source: call.target, target: END, step: reply, previousStep: call.step } : [];
  });
}

/** Calls from different tasks: one that failed, if any did, and then the best-scoring ones. */
function selectExamples(calls: readonly RecordedCall[]): RecordedCall[] {
  const ranked = calls.toSorted((a, b) => (b.episode.score ?? 0) - (a.episode.score ?? 0));
  const failed = calls.filter(({ step }) => step.error !== null).slice(0, 1);
  return [...Map.groupBy([...failed, ...ranked], ({ episode }) => episode.repeatedTask ?? episode).values()]
    .slice(0, MAX_EXAMPLE_COUNT)
    .flatMap((group) => group.slice(0, 1));
}

function formatEdge(edge: GraphEdge, examples: readonly RecordedCall[]): string {
  const { source, target } = edge;
  return [JSON.stringify({ source, target, ...getEdgeTexts(edge) }), ...examples.map(formatExample)].join(
    '\n',
  );
}

function formatExample({ episode, step, previousStep, userReply }: RecordedCall): string {
  const quoteMessage = (message: string): string => JSON.stringify(truncateText(message, MAX_MESSAGE_LENGTH));
  return [
    `Episode ${episode.id}${episode.score === null ? '' : `, score ${formatPercent(episode.score)}`}`,
    `  request: ${quoteMessage(episode.task)}`,
    ...(userReply ? [`  latest user message: ${quoteMessage(userReply)}`] : []),
    ...(previousStep ? [`  previous call: ${describeStep(previousStep, MAX_STEP_LENGTH)}`] : []),
    step.action === RESPOND
      ? `  reply: ${quoteMessage(step.input)}`
      : `  call: ${describeStep(step, MAX_STEP_LENGTH)}`,
  ].join('\n');
}

/** A reply can cite only what it was shown. If it cites no episode, the edge keeps its own examples. */
function mergeReply(
  edge: GraphEdge,
  reply: GraphEdge,
  passages: readonly Passage[],
  examples: readonly RecordedCall[],
): GraphEdge {
  const episodes = getCitedNumbers(reply, 'episodes')
    .filter((id) => examples.some(({ episode }) => episode.id === id))
    .map((episode) => ({ episode }));
  const citations = [
    ...getCitedPassages(reply, passages),
    ...(episodes.length > 0 ? episodes : getCitations(edge)),
  ];
  // A blank text keeps the draft's. Without its condition, a write that needs confirmation could become an order.
  const texts = Object.entries(getEdgeTexts(reply)).filter(([, text]) => text !== null);
  return { ...edge, ...Object.fromEntries(texts), metadata: { ...edge.metadata, citations } };
}
