import { UserError } from '../../errors.ts';
import { listActionNames, RESPOND } from '../../graph/actions.ts';
import { editGraph } from '../../graph/apply.ts';
import { parseCallPattern } from '../../graph/call-pattern.ts';
import { checkGraph } from '../../graph/check.ts';
import { createEditSet, type EditSet } from '../../graph/edits.ts';
import {
  createMinimalGraph,
  formatEdgeName,
  type Graph,
  type GraphNode,
  hasText,
  START,
} from '../../graph/graph.ts';
import type { Policy } from '../../graph/policy.ts';
import { filterErrors, type ProblemCode } from '../../graph/problem.ts';
import { requestEdits } from '../../refiners/model/index.ts';
import type { TextGenerator } from '../../text-generator.ts';
import type { Tool } from '../../trajectory/task.ts';
import { getCitations, type Passage } from '../citations.ts';
import { numberPassages } from './document.ts';
import {
  buildReplySchema,
  EDGE_TEXT_RULES,
  findUncitedPassages,
  formatSections,
  formatTools,
  getCitedPassages,
  getEdgeTexts,
} from './prompt-parts.ts';

const SYSTEM_PROMPT = `You turn a written procedure into a graph that advises an agent. The graph has the nodes Start and End, and no \
edges yet. Add the procedure's main steps, usually 7 to 17, and the edges between them. Every node needs a path from \
Start and a path to End. A step that calls a listed tool is an ACTION node whose id is the tool's exact name. A step \
that runs a command through a listed tool is a SKILL node with a pattern in "matches", such as bash(pytest*). Any other \
step is a REASONING node, whose edges are shown together with the edge into it. A call of a tool that has no node leaves \
the agent with no local advice, so include every tool that it will call, with an edge to itself if it is repeated.

${EDGE_TEXT_RULES}
Put each rule on the edges that lead into the step that it governs, and list the numbers of the passages that the edge \
came from.

Reply with one JSON object and nothing else:
{"add_nodes": [{"id": "...", "type": "ACTION", "description": "...", "matches": []}],
 "add_edges": [{"source": "id", "target": "id", "relation": "LEADS_TO", "metadata": {"passages": [1]}, \
"condition": "...", "guidance": "...", "pitfalls": "..."}]}`;

export interface DocumentInput {
  /** The project's description. */
  description: string;
  document: string;
  tools: readonly Tool[];
  policy: Policy;
}

export interface ModelSeed {
  /** Its `metadata.uncitedPassages` lists the passages that reached no edge. */
  graph: Graph;
  /** What the reviewer must know or fix. */
  warnings: string[];
}

/** The graph may still fail its checks after the model's retries; `warnings` then says how. */
export async function seedFromDocument(
  generateText: TextGenerator,
  { description, document, tools, policy }: DocumentInput,
): Promise<ModelSeed> {
  const { passages, text } = numberPassages(document);
  if (passages.length === 0) throw new UserError('invalid', 'The document has no text other than headings.');
  const toolNames = policy.tools.length > 0 ? policy.tools : tools.map(({ name }) => name);
  const user = formatSections({
    job: description,
    tools:
      formatTools(tools) || 'No tool list is known. Use a tool name only if the procedure spells it out.',
    limits: describePolicy(policy),
    procedure: text,
  });

  const attempts: ModelSeed[] = [];
  const { problems } = await requestEdits(
    generateText,
    { system: SYSTEM_PROMPT, user, schema: buildReplySchema() },
    (edits) => {
      const graph = buildGraph(edits, passages, toolNames);
      if (graph.edges.length === 0) return { edits, errors: ['It has no edges.'] };
      const warnings = findErrors(graph, { ...policy, tools: toolNames });
      attempts.push({ graph, warnings });
      return { edits, errors: warnings };
    },
    { keepsMetadata: true },
  );
  const [best] = attempts.sort((a, b) => a.warnings.length - b.warnings.length);
  if (!best)
    throw new UserError(
      'unavailable',
      `The model did not write a usable graph. ${problems[0]?.message ?? 'Its reply has no edges.'}`,
    );
  const missing = toolNames.filter(
    (name) => !best.graph.nodes.some((node) => listToolNames(node).includes(name)),
  );
  if (tools.length === 0)
    best.warnings.push(
      "No tool list was given or recorded, so the node ids may not match the agent's tools.",
    );
  else if (missing.length > 0)
    best.warnings.push(
      `These tools have no node, so the agent gets the whole graph after calling one: ${missing.join(', ')}.`,
    );
  return best;
}

function listToolNames(node: GraphNode): string[] {
  return listActionNames(node).map((name) => parseCallPattern(name)?.tool ?? name);
}

function buildGraph(
  { add_nodes, add_edges }: EditSet,
  passages: readonly Passage[],
  toolNames: readonly string[],
): Graph {
  const edges = add_edges.map((edge) => ({
    ...edge,
    ...getEdgeTexts(edge),
    metadata: { citations: getCitedPassages(edge, passages) },
  }));
  // Models often draw an edge to a tool without listing its node. With no tool list, any name may be a tool's.
  const toolNodes = [...new Set(edges.flatMap(({ source, target }) => [source, target]))]
    .filter((id) => toolNames.length === 0 || id === RESPOND || toolNames.includes(id))
    .map((id): GraphNode => ({ id, type: 'ACTION', description: '' }));
  const { nodes } = createMinimalGraph();
  const listedNodes = add_nodes.map(({ id, type, description, matches }) => ({
    id,
    type,
    description,
    ...(matches?.length && { matches }),
  }));
  const addedNodes = [...toolNodes, ...listedNodes].filter(({ id }) => !nodes.some((node) => node.id === id));
  const graph = editGraph({ nodes, edges: [] }, createEditSet({ add_nodes: addedNodes, add_edges: edges }));
  return { ...graph, metadata: { uncitedPassages: findUncitedPassages(graph.edges, passages) } };
}

/** Each cause is stated once, with its remedy, since a model's retry reads these too. */
function findErrors(graph: Graph, policy: Policy): string[] {
  const problems = checkGraph(graph, policy);
  const listNodes = (expected: ProblemCode): string[] => [
    ...new Set(problems.flatMap(({ code, node }) => (code === expected && node ? node : []))),
  ];
  const uncited = graph.edges.filter((edge) => hasText(edge) && getCitations(edge).length === 0);
  const hasEntryEdge = graph.edges.some(({ source }) => source === START);
  return [
    ...filterErrors(problems).flatMap(({ code, message }) => (code === 'unknown-tool' ? [] : message)),
    ...describeItems(
      'These nodes name no known tool. Use an exact tool name, or the type REASONING',
      listNodes('unknown-tool'),
    ),
    ...(hasEntryEdge
      ? describeItems('No path leads from Start to these nodes', listNodes('unreachable'))
      : ['No edge leaves Start. Add one to each step that can come first.']),
    ...describeItems('These edges cite no passage', uncited.map(formatEdgeName)),
  ];
}

function describeItems(problem: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${problem}: ${items.join(', ')}.`] : [];
}

function describePolicy({ checkpoints, maxNodes, maxEdges, cycles }: Policy): string {
  return [
    `At most ${maxNodes} nodes and ${maxEdges} edges.`,
    ...checkpoints.map(({ before, require }) => `Every path to "${before}" passes "${require}".`),
    ...(cycles === 'repair' ? ['No cycles.'] : []),
  ].join('\n');
}
