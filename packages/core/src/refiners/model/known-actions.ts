import type { RefinerInput } from '../../evolution/refiner.ts';
import { RESPOND } from '../../graph/actions.ts';
import type { Tool } from '../../trajectory/task.ts';

type ToolSources = Pick<RefinerInput, 'tools' | 'episodes'>;

/** The agent's tools, with the definitions that its episodes recorded where only names are configured. */
export function listTools({ tools, episodes }: ToolSources): Tool[] {
  const recorded = new Map(
    episodes.flatMap((episode) => episode.tools ?? []).map((tool) => [tool.name, tool]),
  );
  if (tools.length > 0)
    return tools.map((tool) => (tool.description ? tool : (recorded.get(tool.name) ?? tool)));
  if (recorded.size > 0) return [...recorded.values()];
  const called = new Set(episodes.flatMap(({ steps }) => steps.map(({ action }) => action)));
  return [...called].filter((name) => name !== RESPOND).map((name) => ({ name, description: '' }));
}

/** The names that can become ACTION nodes. `respond` is one only if the agent continues after a reply. */
export function listActionIds(input: ToolSources): string[] {
  const hasDialogue = input.episodes.some(({ steps }) =>
    steps.slice(0, -1).some(({ action }) => action === RESPOND),
  );
  return [...listTools(input).map(({ name }) => name), ...(hasDialogue ? [RESPOND] : [])];
}
