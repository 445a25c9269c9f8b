import { matchAction, RESPOND } from '../../graph/actions.ts';
import { findPatternError } from '../../graph/call-pattern.ts';
import { isShellTool, listCommands } from '../../graph/call-texts.ts';
import type { GraphNode } from '../../graph/graph.ts';
import type { SampledEpisode } from './recorded-calls.ts';

/** The rarer commands of a tool share the node with the tool's own name. */
const MAX_NODES_PER_TOOL = 10;
/** These prepare for the command that follows them. */
const SETUP_COMMAND = /^(?:cd|pushd|export|source|\.|set|unset|sleep)(?:\s|$)/;
/** A program, with its subcommand or module if it is known to take one, or with what makes it write a file. */
const COMMAND_NAME =
  /^(?:(?:git|gh|go|cargo|npm|pnpm|yarn|npx|pip3?|uv|poetry|docker|kubectl|terraform|dotnet|mvn|python3? -m) [a-z][\w.-]*|sed -i|cat (?:>|<<)|[\w./-]{1,40}(?=\s|$))/;

/** Nodes with patterns such as `bash(pytest*)` and `str_replace_editor(view)`, for the tools that take a command. */
export function createCommandNodes(sample: readonly SampledEpisode[]): GraphNode[] {
  const counts = new Map<string, Map<string, number>>();
  for (const { action, input } of sample.flatMap(({ steps }) => steps)) {
    if (action === RESPOND) continue;
    const command = findMainCommand(action, input);
    const name = command?.match(COMMAND_NAME)?.[0];
    if (!name) continue;
    // A tool that is not a shell takes a fixed word, such as `view`, as its command.
    const glob = isShellTool(action) || name !== command ? `${name}*` : name;
    const byGlob = counts.getOrInsertComputed(action, () => new Map());
    byGlob.set(glob, (byGlob.get(glob) ?? 0) + 1);
  }
  const nodes = [...counts].flatMap(([tool, byGlob]) =>
    [...byGlob]
      .filter(([glob]) => byGlob.size > 1 && !findPatternError(`${tool}(${glob})`))
      .sort(([globA, countA], [globB, countB]) => countB - countA || (globA < globB ? -1 : 1))
      .slice(0, MAX_NODES_PER_TOOL)
      .map(([glob]) => ({ id: `${tool} ${glob.replace('*', '')}`, pattern: `${tool}(${glob})` })),
  );
  return [...Map.groupBy(nodes, ({ id }) => id)].map(([id, group]) => ({
    id,
    type: 'SKILL',
    description: '',
    matches: group.map(({ pattern }) => pattern),
  }));
}

export function findMainCommand(action: string, input: string): string | undefined {
  return listCommands(action, input).find((command) => !SETUP_COMMAND.test(command));
}

/** Renames each call that matches a pattern of `nodes` to that node's id. */
export function renameCommandCalls(sample: readonly SampledEpisode[], nodes: GraphNode[]): SampledEpisode[] {
  const graph = { nodes, edges: [] };
  return sample.map((episode) => ({
    ...episode,
    steps: episode.steps.map((step) => ({
      ...step,
      action: matchAction(graph, step.action, step.input)?.node ?? step.action,
    })),
  }));
}
