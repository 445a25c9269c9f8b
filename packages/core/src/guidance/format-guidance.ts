import { type GraphEdge, hasText } from '../graph/graph.ts';
import { getGraphIndex } from '../graph/graph-index.ts';
import { capitalize } from '../text.ts';
import {
  describeAction,
  formatCondition,
  formatEdge,
  formatPitfalls,
  getNodeRole,
  type NodeRole,
  type ProcedureContext,
} from './format-edge.ts';

/** Further warnings wait until their edge is the next step. */
const MAX_EARLY_WARNING_LENGTH = 160;
/** Behind a wider fork, any one warning is unlikely to apply. */
const MAX_EARLY_WARNING_BRANCHES = 3;

/** The edges of a node assume that its call succeeded, so after an error none is ordered. */
const AFTER_FAILURE_INSTRUCTION = 'The last call failed. Deal with its error before you continue.';

/**
 * The text for one decision among `edges`, which leave one node: early warnings, then the edges, then the action.
 * The action is last, because a small model acts on the last line and only narrates the others.
 */
export function formatLocalGuidance(
  context: ProcedureContext,
  edges: readonly GraphEdge[],
  isChosen = false,
): string {
  const { lines, shown, exits } = expandEdges(
    context,
    isChosen ? edges.map((edge) => ({ ...edge, condition: null })) : edges,
  );
  const warnings = formatEarlyWarnings(context, exits, new Set([...shown, ...edges]));
  // An edge with no text advises nothing, and `Start → End` would read as "stop now".
  const isAdvised = shown.some((edge) => hasAdvice(context, edge));
  if (!isChosen && !isAdvised) return warnings.join('\n');
  const isConditional = shown.some((edge) => formatCondition(edge) !== '');
  // The line of a lone edge with no text would only repeat the last line.
  const isBare =
    shown.length === 1 &&
    !shown.some(hasText) &&
    (getNodeRole(context, shown[0]?.target ?? '').kind === 'tool' || !isAdvised);
  return [
    ...warnings,
    ...(isBare ? [] : lines),
    context.hasFailed
      ? AFTER_FAILURE_INSTRUCTION
      : formatNextAction(
          exits.map(({ target }) => getNodeRole(context, target)),
          isConditional,
        ),
  ]
    .filter(Boolean)
    .join('\n');
}

/** Every edge, grouped by its source. */
export function formatWholeProcedure(context: ProcedureContext, currentNode: string | null): string {
  const { graph } = context;
  if (!graph.edges.some((edge) => hasAdvice(context, edge))) return '';
  const groups = [...Map.groupBy(graph.edges, ({ source }) => source)].flatMap(([source, edges]) => [
    `${describeSource(context, source)}${source === currentNode ? ' (you are here)' : ''}:`,
    ...edges.map((edge) => `- ${formatEdge(context, edge, true)}${describeReasoningTarget(context, edge)}`),
  ]);
  return ['The whole procedure. Take only the step that applies now.', ...groups].join('\n');
}

interface Expansion {
  lines: string[];
  shown: GraphEdge[];
  /** The shown edges that end in an action. */
  exits: GraphEdge[];
}

/** A line for each edge. The edges that leave a reasoning node follow the first edge into it, indented at a fork. */
function expandEdges(context: ProcedureContext, edges: readonly GraphEdge[]): Expansion {
  const { getOutgoing } = getGraphIndex(context.graph);
  const expansion: Expansion = { lines: [], shown: [], exits: [] };
  const expanded = new Set(edges.map(({ source }) => source));
  const addEdges = (siblings: readonly GraphEdge[], indent: string): void => {
    const isFork = siblings.length > 1;
    for (const edge of siblings) {
      const isReasoning = getNodeRole(context, edge.target).kind === 'reasoning';
      const isRepeat = isReasoning && expanded.has(edge.target);
      expansion.shown.push(edge);
      expansion.lines.push(
        `${indent}${isFork ? '- ' : ''}${formatEdge(context, edge, isFork || indent !== '')}${isRepeat ? describeReasoningTarget(context, edge) : ''}`,
      );
      if (!isReasoning) expansion.exits.push(edge);
      else if (!isRepeat) {
        expanded.add(edge.target);
        addEdges(getOutgoing(edge.target), isFork ? `${indent}  ` : indent);
      }
    }
  };
  addEdges(edges, '');
  return expansion;
}

/** The pitfalls of the edges one action ahead. Their guidance is left out, because a model acts on it too early. */
function formatEarlyWarnings(
  context: ProcedureContext,
  exits: readonly GraphEdge[],
  shown: ReadonlySet<GraphEdge>,
): string[] {
  const { getOutgoing } = getGraphIndex(context.graph);
  const shownPitfalls = new Set([...shown].map(formatPitfalls));
  const warnings = new Set<string>();
  let length = 0;
  const forks = exits
    .map(({ target }) => getOutgoing(target))
    .filter(({ length }) => length <= MAX_EARLY_WARNING_BRANCHES);
  for (const edge of forks.flat()) {
    const pitfalls = formatPitfalls(edge);
    if (pitfalls === '' || shownPitfalls.has(pitfalls)) continue;
    const condition = getOutgoing(edge.source).length > 1 ? formatCondition(edge) : '';
    const warning = `Later${condition && `, ${condition}`}: ${pitfalls}`;
    length += warning.length;
    if (warnings.size > 0 && length > MAX_EARLY_WARNING_LENGTH) break;
    warnings.add(warning);
  }
  return [...warnings];
}

function formatNextAction(roles: readonly NodeRole[], isConditional: boolean): string {
  const actions = [...new Set(roles.map(describeAction))];
  if (actions.length === 0) return '';
  const hasTool = roles.some(({ kind }) => kind === 'tool');
  if (actions.length > 1)
    return `Take the one step that applies now.${hasTool ? ' For a tool, write only the tool call.' : ''}`;
  // Without the second sentence, a small model announces the call in a reply and does not make it.
  const instruction = isConditional ? `If so, ${actions[0]}` : capitalize(actions[0] ?? '');
  return `${instruction} now.${hasTool ? ' Write only the tool call, no other text.' : ''}`;
}

function hasAdvice(context: ProcedureContext, edge: GraphEdge): boolean {
  return hasText(edge) || Boolean(getGraphIndex(context.graph).nodes.get(edge.target)?.description.trim());
}

function describeSource(context: ProcedureContext, id: string): string {
  if (id === getGraphIndex(context.graph).entry) return 'At the start';
  const role = getNodeRole(context, id);
  if (role.kind === 'reasoning') return `At the step "${role.label}"`;
  return `After ${role.kind === 'tool' ? role.names.join(' or ') : 'a reply'}`;
}

function describeReasoningTarget(context: ProcedureContext, { target }: GraphEdge): string {
  const role = getNodeRole(context, target);
  return role.kind === 'reasoning' ? ` Continue at the step "${role.label}".` : '';
}
