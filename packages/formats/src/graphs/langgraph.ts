import { isRecord } from '../fields.ts';

const NODE_KINDS: readonly unknown[] = ['runnable', 'schema', 'unknown'];

/** Converts the output of LangGraph's `get_graph().to_json()`. Returns null for any other document. */
export function convertLangGraph(document: unknown): object | null {
  if (!isRecord(document)) return null;
  const { nodes, edges } = document;
  if (!isRecords(nodes) || !isRecords(edges)) return null;
  if (!nodes.some((node) => NODE_KINDS.includes(node.type) && 'data' in node)) return null;
  return {
    ...document,
    // Its `type` says how a node is implemented, not what it is for.
    nodes: nodes.map(({ type, ...node }) => (type ? { ...node, langgraph_type: type } : node)),
    edges: edges.map((edge) => {
      const { data, ...rest } = edge;
      return typeof data === 'string' ? { ...rest, condition: data } : edge;
    }),
  };
}

function isRecords(value: unknown): value is Record<string, unknown>[] {
  return Array.isArray(value) && value.every(isRecord);
}
