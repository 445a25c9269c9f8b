import { listActionNames, RESPOND } from '../graph/actions.ts';
import { parseCallPattern } from '../graph/call-pattern.ts';
import type { Graph, GraphEdge, GraphNode } from '../graph/graph.ts';
import { getGraphIndex } from '../graph/graph-index.ts';
import { capitalize } from '../text.ts';
import { isPassThrough } from './pass-through.ts';

export interface ProcedureContext {
  graph: Graph;
  toolNames: readonly string[];
  /** The agent's last call returned an error. */
  hasFailed?: boolean;
}

/** What an agent does at a node. Only a `tool` is named in the text, because a model calls whatever looks like one. */
export type NodeRole =
  { kind: 'tool'; names: string[] } | { kind: 'reply' } | { kind: 'reasoning'; label: string };

export function getNodeRole({ graph, toolNames }: ProcedureContext, id: string): NodeRole {
  const { nodes, getOutgoing } = getGraphIndex(graph);
  const node: GraphNode = nodes.get(id) ?? { id, type: 'STATE', description: '' };
  if (isPassThrough(node, toolNames)) {
    return getOutgoing(id).length === 0
      ? { kind: 'reply' }
      : { kind: 'reasoning', label: id.replaceAll('_', ' ') };
  }
  // The id of a node with `matches` is often a milestone's name and no tool's.
  const names = (
    node.matches?.length && !toolNames.includes(id) ? node.matches : listActionNames(node)
  ).filter((name) => name !== RESPOND);
  return names.length > 0 ? { kind: 'tool', names: selectAvailable(names, toolNames) } : { kind: 'reply' };
}

/**
 * A node may list the tools of several agents. Returns the `entries` whose tool is in `toolNames`, in the agent's
 * letter case. If there is none, the agent's list may be incomplete, and all are returned.
 */
function selectAvailable(entries: string[], toolNames: readonly string[]): string[] {
  const available = entries.flatMap((entry) => {
    const tool = parseCallPattern(entry)?.tool ?? entry;
    const name = toolNames.includes(tool)
      ? tool
      : toolNames.find((each) => each.toLowerCase() === tool.toLowerCase());
    return name ? name + entry.slice(tool.length) : [];
  });
  return available.length > 0 ? [...new Set(available)] : entries;
}

/** An instruction without its capital and full stop, such as "call the pay tool". */
export function describeAction(role: NodeRole): string {
  if (role.kind !== 'tool') return role.kind === 'reply' ? 'reply to the user' : role.label;
  const tools = role.names.map((name) => {
    const pattern = parseCallPattern(name);
    return pattern ? `the ${pattern.tool} tool (${pattern.glob})` : `the ${name} tool`;
  });
  return `call ${tools.join(' or ')}`;
}

/** "If CONDITION: GUIDANCE PITFALLS". The target stands in for guidance that is missing or does not name its tool. */
export function formatEdge(context: ProcedureContext, edge: GraphEdge, namesTool: boolean): string {
  const role = getNodeRole(context, edge.target);
  const description = getGraphIndex(context.graph).nodes.get(edge.target)?.description ?? '';
  const guidance = toSentence(edge.guidance) || (role.kind === 'tool' ? '' : toSentence(description));
  const omitsTool =
    role.kind === 'tool' &&
    !role.names.some((name) => guidance.includes(parseCallPattern(name)?.tool ?? name));
  const action =
    guidance === '' || (namesTool && omitsTool) ? toSentence(capitalize(describeAction(role))) : '';
  const condition = formatCondition(edge);
  return [condition && `${capitalize(condition)}:`, action, guidance, formatPitfalls(edge)]
    .filter(Boolean)
    .join(' ');
}

/** Starts with "if", unless the condition has a conjunction of its own. Empty if there is no condition. */
export function formatCondition({ condition }: GraphEdge): string {
  const clause = (condition ?? '')
    .trim()
    .replace(/\.$/, '')
    .replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
  return clause === '' || /^(if|when|whenever|once|after|before|unless|otherwise|always)\b/.test(clause)
    ? clause
    : `if ${clause}`;
}

/** A prohibition gets no label, since "Avoid: Do not…" is a double negative. */
export function formatPitfalls({ pitfalls }: GraphEdge): string {
  const sentence = toSentence(pitfalls);
  return sentence === '' || /^(do not|don['’]t|never|avoid)\b/i.test(sentence)
    ? sentence
    : `Avoid: ${sentence}`;
}

function toSentence(text: string | null): string {
  const trimmed = text?.trim() ?? '';
  return /[\p{L}\p{N})]$/u.test(trimmed) ? `${trimmed}.` : trimmed;
}
