import { getAgentContext } from '../agent-context.ts';
import { parseUsage } from '../conversations/usage.ts';
import type { FragmentReader } from '../format.ts';
import { parseEmbeddedJson } from '../json.ts';
import { compareAscending, parseSortTime } from '../time.ts';
import { asName, asObject, asObjectList, type JsonObject } from '../values.ts';
import type { Operation } from './operation.ts';
import { buildTraceEpisode } from './trace.ts';

/** Runs: whole, as `post` and `patch` halves, or as a tree of `child_runs`. */
export const langSmithReader: FragmentReader<JsonObject> = {
  recognises: (record) => 'id' in record && ('run_type' in record || 'dotted_order' in record),
  split(run) {
    // A dotted order opens with the root run's start time and id.
    const rootId = /^\w+Z([^.]+)/.exec(asName(run.dotted_order) ?? '')?.[1];
    const traceId = asName(run.trace_id ?? rootId ?? run.parent_run_id ?? run.id) ?? '';
    return flattenRunTree(run).map((fragment) => [traceId, fragment]);
  },
  assemble(fragments, externalId) {
    const runs = [...Map.groupBy(fragments, (fragment) => fragment.id ?? fragment).values()].map(
      mergeRunUpdates,
    );
    const isDotted = runs.every((run) => asName(run.dotted_order));
    const operations = runs
      .map((run) => ({ ...toOperation(run), order: asName(run.dotted_order) ?? '' }))
      .sort((a, b) => (isDotted ? compareAscending(a.order, b.order) : compareAscending(a.start, b.start)));
    const root = runs.find(({ id }) => id === externalId);
    return buildTraceEpisode('langsmith', operations, {
      externalId,
      taskId: asName(root?.reference_example_id),
      metadata: { name: root?.name, feedback: root?.feedback_stats },
    });
  },
};

function flattenRunTree(run: JsonObject): JsonObject[] {
  const children = asObjectList(run.child_runs).map((child) => ({ parent_run_id: run.id, ...child }));
  return [run, ...children.flatMap(flattenRunTree)];
}

function mergeRunUpdates(updates: JsonObject[]): JsonObject {
  return Object.fromEntries(updates.flatMap(Object.entries).filter(([, value]) => value !== null));
}

function toOperation(run: JsonObject): Operation {
  const isTool = run.run_type === 'tool';
  // Runs that were kept in a table have both as JSON text.
  const [inputs, outputs] = [parseEmbeddedJson(run.inputs), parseEmbeddedJson(run.outputs)];
  const { output, usage_metadata, usage, llm_output } = asObject(outputs);
  return {
    id: asName(run.id),
    parentId: asName(run.parent_run_id),
    kind: isTool ? 'tool' : run.run_type === 'llm' ? 'model' : 'other',
    name: asName(run.name) ?? '',
    start: parseSortTime(run.start_time),
    end: parseSortTime(run.end_time),
    input: isTool ? unwrapSingleKey(inputs, 'input') : inputs,
    output: isTool ? unwrapSingleKey(outputs, 'output', 'outputs') : outputs,
    error: asName(run.error),
    context: getAgentContext(asObject(asObject(run.extra).invocation_params)),
    callId: asName(asObject(output).tool_call_id),
    usage:
      parseUsage(run) ??
      parseUsage(asObject(asObject(run.extra).metadata).usage_metadata) ??
      parseUsage(usage_metadata ?? usage ?? asObject(llm_output).token_usage),
  };
}

/** Inputs and outputs must be objects, so the SDKs wrap any other value under one key. */
function unwrapSingleKey(value: unknown, ...keys: string[]): unknown {
  const [only, ...others] = Object.entries(asObject(value));
  return only && others.length === 0 && keys.includes(only[0]) ? only[1] : value;
}
