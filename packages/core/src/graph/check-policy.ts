import { listActionNames, RESPOND } from './actions.ts';
import { entryContains, findPatternError, getToolName, parseCallPattern } from './call-pattern.ts';
import { checkCheckpoint } from './check-checkpoint.ts';
import { listChangedEdgeFields, listChangedNodeFields } from './diff.ts';
import { formatEdgeName, type Graph, type GraphNode, getEdgeKey } from './graph.ts';
import { getGraphIndex } from './graph-index.ts';
import type { Policy } from './policy.ts';
import { createProblem, type Problem } from './problem.ts';

export function checkPolicy(graph: Graph, policy: Policy, base: Graph): Problem[] {
  return [
    ...checkLocks(graph, policy, base),
    ...policy.checkpoints.flatMap((checkpoint) => checkCheckpoint(graph, base, checkpoint)),
    ...checkPolicyPatterns(graph, policy),
    ...checkTools(graph, policy),
    ...checkSize(graph, policy),
  ];
}

function* checkLocks(graph: Graph, policy: Policy, base: Graph): Generator<Problem> {
  const [current, previous] = [getGraphIndex(graph), getGraphIndex(base)];
  for (const id of policy.lockedNodes) {
    const violation = describeLockViolation(
      previous.nodes.get(id),
      current.nodes.get(id),
      listChangedNodeFields,
    );
    if (violation) yield createProblem('locked-node', `The locked node "${id}" ${violation}.`, { node: id });
  }
  for (const edge of policy.lockedEdges) {
    const key = getEdgeKey(edge);
    const violation = describeLockViolation(
      previous.edges.get(key),
      current.edges.get(key),
      listChangedEdgeFields,
    );
    if (violation)
      yield createProblem('locked-edge', `The locked edge ${formatEdgeName(edge)} ${violation}.`, { edge });
  }
}

function describeLockViolation<T>(
  before: T | undefined,
  after: T | undefined,
  listChangedFields: (before: T, after: T) => string[],
): string | null {
  if (!after) return 'is missing';
  const fields = before ? listChangedFields(before, after) : [];
  return fields.length > 0 ? `has its ${fields.join(' and ')} changed` : null;
}

function* checkTools(graph: Graph, policy: Policy): Generator<Problem> {
  if (policy.tools.length === 0) return;
  const allowedByTool = Map.groupBy([...policy.tools, RESPOND], getToolName);
  for (const node of graph.nodes) {
    for (const entry of listToolEntries(node)) {
      if (allowedByTool.get(getToolName(entry))?.some((allowed) => entryContains(allowed, entry))) continue;
      yield createProblem('unknown-tool', `"${entry}" is not one of the policy's tools.`, { node: node.id });
    }
  }
}

/** What the policy's tool list must allow for `node`. The id of a node with a call pattern is a label, not a tool. */
export function listToolEntries(node: GraphNode): string[] {
  const { type, matches = [] } = node;
  return type === 'ACTION' && !matches.some(parseCallPattern) ? listActionNames(node) : matches;
}

/** A malformed pattern would match nothing, which would silently disable its checkpoint. */
function* checkPolicyPatterns(graph: Graph, { checkpoints, tools }: Policy): Generator<Problem> {
  const { nodes } = getGraphIndex(graph);
  for (const name of [...checkpoints.flatMap(({ before, require }) => [before, require]), ...tools]) {
    const error = !nodes.has(name) && findPatternError(name);
    if (error) yield createProblem('malformed-pattern', `In the policy, ${error}`);
  }
}

function* checkSize({ nodes, edges }: Graph, { maxNodes, maxEdges }: Policy): Generator<Problem> {
  if (nodes.length > maxNodes) {
    yield createProblem(
      'too-many-nodes',
      `The graph has ${nodes.length} nodes; the policy allows ${maxNodes}.`,
    );
  }
  if (edges.length > maxEdges) {
    yield createProblem(
      'too-many-edges',
      `The graph has ${edges.length} edges; the policy allows ${maxEdges}.`,
    );
  }
}
