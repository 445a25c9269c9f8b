import type { Usage } from '@procgraph/core';
import type { AgentContext } from '../agent-context.ts';
import { parseEmbeddedJson } from '../json.ts';

/** A span, observation or run, in the terms that all tracers share. */
export interface Operation {
  id: string | undefined;
  parentId: string | undefined;
  kind: 'model' | 'tool' | 'other';
  name: string;
  /** Nanoseconds since the epoch; zero when unknown. */
  start: bigint;
  end: bigint;
  input?: unknown;
  output?: unknown;
  error: string | undefined;
  callId?: string;
  usage?: Usage;
  context?: AgentContext;
}

/** An operation with its nearest ancestor that is a model call or a tool call. */
interface NestedOperation {
  operation: Operation;
  host: Operation | undefined;
  isInTool: boolean;
}

export interface Action extends Operation {
  /** Made on a tool's behalf, so a reply goes to that tool and not to the user. */
  isInTool: boolean;
}

/**
 * The model and tool calls, each once. Layers of instrumentation wrap one call in several spans:
 * the innermost model span and the outermost tool span stand for it.
 */
export function selectActions(operations: Operation[]): Action[] {
  const actions = new Map<Operation, Action>();
  const wrappers = new Set<Operation>();
  const nested = resolveNesting(operations);
  const modelCalls = Map.groupBy(
    nested.filter(({ operation }) => operation.kind === 'model'),
    ({ host }) => host,
  );
  for (const { operation, host, isInTool } of nested) {
    if (operation.kind === 'other') continue;
    const outer = host?.kind === operation.kind ? host : undefined;
    if (operation.kind === 'tool' && outer?.name === operation.name) continue;
    const action = { ...operation, isInTool };
    if (operation.kind === 'model' && outer) {
      const known = actions.get(outer);
      const isSameCall = modelCalls.get(outer)?.length === 1;
      for (const field of ['input', 'output'] as const) {
        // One layer may have the messages where another has only their text.
        const isRicher = isSameCall && isStructured(known?.[field]) && !isStructured(action[field]);
        if (isRicher || action[field] == null) action[field] = known?.[field];
      }
      if (!action.context?.tools && known?.context?.tools) action.context = known.context;
      if (!wrappers.has(outer)) action.usage ??= known?.usage;
      wrappers.add(outer);
    }
    actions.set(operation, action);
  }
  return operations.flatMap((operation) => (wrappers.has(operation) ? [] : (actions.get(operation) ?? [])));
}

function isStructured(payload: unknown): boolean {
  return payload != null && typeof parseEmbeddedJson(payload) === 'object';
}

/** Parents first. An operation whose parent is missing, or is its own descendant, counts as a root. */
function resolveNesting(operations: Operation[]): NestedOperation[] {
  const ids = new Set(operations.map(({ id }) => id));
  const children = Map.groupBy(operations, ({ parentId }) => parentId);
  const roots = operations.filter(({ parentId }) => parentId === undefined || !ids.has(parentId));
  const nested = new Map<Operation, NestedOperation>();
  for (const root of [...roots, ...operations]) {
    const queue: NestedOperation[] = [{ operation: root, host: undefined, isInTool: false }];
    for (const entry of queue) {
      const { operation } = entry;
      if (nested.has(operation)) continue;
      nested.set(operation, entry);
      if (operation.id === undefined) continue;
      const host = operation.kind === 'other' ? entry.host : operation;
      const isInTool = entry.isInTool || operation.kind === 'tool';
      for (const child of children.get(operation.id) ?? []) queue.push({ operation: child, host, isInTool });
      children.delete(operation.id);
    }
  }
  return [...nested.values()];
}
