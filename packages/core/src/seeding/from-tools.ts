import { UserError } from '../errors.ts';
import { END, ENTRY_IDS, type Graph, type GraphNode, makeEdge, nodeIdSchema, START } from '../graph/graph.ts';
import { DEFAULT_POLICY } from '../graph/policy.ts';
import { truncateText } from '../text.ts';
import type { Tool } from '../trajectory/task.ts';

/** Start, End and the choice take three nodes of the default budget. */
const MAX_TOOL_NODES = DEFAULT_POLICY.maxNodes - 3;
const MAX_DESCRIPTION_CHARACTERS = 300;

/** A tool list has no order, so every tool is connected to one decision node. */
export function buildGraphFromTools(tools: readonly Tool[]): Graph {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  for (const id of [...ENTRY_IDS, END]) byName.delete(id);
  const misnamed = tools.findIndex(({ name }) => !nodeIdSchema.safeParse(name).success);
  if (misnamed >= 0)
    throw new UserError('invalid', `Tool ${misnamed + 1} needs a name of 1 to 500 characters.`);
  if (byName.size === 0) throw new UserError('invalid', 'There are no tools to draft a graph from.');

  const findUnusedId = (id: string): string => (byName.has(id) ? findUnusedId(`${id}_`) : id);
  const choice = findUnusedId('choose_next');
  const nodes = [...byName.values()].map(createToolNode);
  if (nodes.length > MAX_TOOL_NODES) {
    const matches = nodes.splice(MAX_TOOL_NODES - 1).map(({ id }) => id);
    nodes.push({
      id: findUnusedId('other_tools'),
      type: 'SKILL',
      description: 'Any of the remaining tools.',
      matches,
    });
  }

  return {
    nodes: [
      { id: START, type: 'STATE', description: '' },
      { id: choice, type: 'REASONING', description: 'Decide what the task still needs.' },
      ...nodes,
      { id: END, type: 'STATE', description: '' },
    ],
    edges: [
      makeEdge(START, choice, { guidance: 'Work out what is being asked, and what is not yet known.' }),
      ...nodes.flatMap(({ id, description }) => [
        makeEdge(choice, id, {
          guidance: `${description || `Call ${id}.`}${describeRequiredParameters(byName.get(id))}`,
        }),
        makeEdge(id, choice, {
          relation: 'PROVIDES_INPUT_FOR',
          guidance: 'Read the result before choosing the next step.',
        }),
      ]),
      makeEdge(choice, END, {
        condition: 'The task is done, or no tool can take it further',
        guidance: 'Report the outcome and stop.',
        pitfalls: 'Do not go on to things that were not asked for.',
      }),
    ],
  };
}

function createToolNode({ name, description }: Tool): GraphNode {
  const [summary = ''] = description.trim().split(/\n\s*\n/, 1);
  return {
    id: name,
    type: 'ACTION',
    description: truncateText(summary.replace(/\s+/g, ' '), MAX_DESCRIPTION_CHARACTERS),
  };
}

function describeRequiredParameters(tool: Tool | undefined): string {
  const required = tool?.parameters?.required;
  return Array.isArray(required) && required.length > 0 ? ` Needs ${required.join(', ')}.` : '';
}
