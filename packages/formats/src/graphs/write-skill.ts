import { type Graph, type GraphNode, getGraphIndex, RESPOND, truncateText } from '@procgraph/core';
import { escapeMarkdown, formatEdgeTexts, listNodesInOrder } from './write-markdown.ts';

export interface SkillSubject {
  id: string;
  description?: string;
}

/** Limits of the Agent Skills specification. */
const MAX_NAME_LENGTH = 64;
const MAX_DESCRIPTION_LENGTH = 1024;

const INTRODUCTION =
  'Begin at step 1. After each action, find the step that it belongs to and choose one of the options there. ' +
  '"When" says where an option applies, "Do" how to carry it out, and "Avoid" what tends to go wrong. ' +
  'If no option fits the task, use your own judgement.';

/** An Agent Skills `SKILL.md`: front matter, then the graph as numbered steps. */
export function writeSkill(graph: Graph, { id, description }: SkillSubject): string {
  const index = getGraphIndex(graph);
  const nodes = listNodesInOrder(graph);
  const numbers = new Map(nodes.map((node, position) => [node.id, position + 1]));
  const steps = nodes.flatMap((node) => {
    const options = index
      .getOutgoing(node.id)
      .flatMap((edge) => [
        `- Continue with step ${numbers.get(edge.target)}, **${escapeMarkdown(edge.target)}**.`,
        ...formatEdgeTexts(edge),
      ]);
    return [
      `## ${numbers.get(node.id)}. ${escapeMarkdown(node.id)}`,
      describeNode(node),
      options.join('\n') || 'Stop here.',
    ];
  });
  const name = toSkillName(id);
  const purpose = description?.trim().replace(/[<>]/g, '').replace(/\s+/g, ' ');
  const summary = `The procedure to follow for ${name} tasks. Use it before acting on such a task.${purpose ? ` ${purpose}` : ''}`;
  // A JSON string is also a YAML string.
  const frontMatter = `---\nname: ${JSON.stringify(name)}\ndescription: ${JSON.stringify(truncateText(summary, MAX_DESCRIPTION_LENGTH))}\n---`;
  return `${[frontMatter, `# Procedure: ${name}`, INTRODUCTION, ...steps].filter(Boolean).join('\n\n')}\n`;
}

function describeNode({ id, type, description, matches = [] }: GraphNode): string {
  const actions = matches.length > 0 || type !== 'ACTION' ? matches : [id];
  const calls = actions.map((action) =>
    action === RESPOND ? 'reply to the user' : `call ${escapeMarkdown(action)}`,
  );
  return [
    calls.length > 0 && `Action: ${calls.join(', or ')}.`,
    description && `Purpose: ${escapeMarkdown(description)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Lower-case letters, digits and single hyphens. */
function toSkillName(id: string): string {
  const words = id.toLowerCase().match(/[a-z\d]+/g) ?? ['procedure'];
  return words.join('-').slice(0, MAX_NAME_LENGTH).replace(/-$/, '');
}
