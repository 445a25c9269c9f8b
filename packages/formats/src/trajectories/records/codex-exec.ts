import {
  createCall,
  createResult,
  createTextEvents,
  createUnread,
  createUsageEvents,
  DECISION,
  type Event,
} from '../conversations/events.ts';
import { parseUsage } from '../conversations/usage.ts';
import { buildEpisode } from '../episode.ts';
import type { ListReader } from '../format.ts';
import { asName, asObject, type JsonObject, splitList } from '../values.ts';

/** The output of `codex exec --json`. It does not repeat the prompt, so the episode has no task. */
export const codexExecReader: ListReader = {
  recognises: ({ type }) => /^(?:thread|turn|item)\.[a-z]+$/.test(asName(type) ?? ''),
  continues: ({ type }) => type === 'error',
  group: (lines) => splitList(lines, ({ type }) => type === 'thread.started'),
  read: (lines) =>
    buildEpisode('codex-cli', lines.flatMap(parseLine), {
      hasTools: true,
      externalId: asName(lines[0]?.thread_id),
      metadata: { error: asObject(lines.findLast(({ type }) => type === 'turn.failed')?.error).message },
    }),
};

function parseLine({ type, item, usage }: JsonObject): Event[] {
  if (type === 'turn.completed') return [...createUsageEvents(parseUsage(usage)), DECISION];
  return type === 'item.completed' ? parseItem(asObject(item)) : [];
}

function parseItem(item: JsonObject): Event[] {
  const createStep = (name: unknown, input: unknown, output: unknown, failed: boolean): Event[] => [
    createCall(item.id, name, input),
    createResult(item.id, output, { failed }),
  ];
  const hasFailed = item.status === 'failed';
  switch (item.type) {
    case 'agent_message':
      return createTextEvents('say', item.text);
    case 'reasoning':
      return createTextEvents('think', item.text);
    case 'command_execution':
      // As in a rollout file, a non-zero exit code is a result and not an error.
      return createStep('shell', item.command, item.aggregated_output, item.status === 'declined');
    case 'file_change':
      return createStep('apply_patch', { changes: item.changes }, '', hasFailed);
    case 'mcp_tool_call': {
      const output = asObject(item.error).message ?? asObject(item.result).content;
      return createStep(item.tool, item.arguments, output, hasFailed);
    }
    case 'web_search':
      return createStep('web_search', { query: item.query }, item.results, false);
    case 'todo_list':
    case 'error':
      return [];
    default:
      return [createUnread('item', item.type)];
  }
}
