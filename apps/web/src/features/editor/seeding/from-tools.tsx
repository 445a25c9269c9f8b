import { callEndpoint, catalogApi, draftsApi } from '@procgraph/api';
import { buildGraphFromTools, formatCount, type Tool, UserError } from '@procgraph/core';
import { readTools } from '@procgraph/formats/tasks';
import { type ReactNode, useState } from 'react';
import { useAction, useApi } from '../../../api/use-api.ts';
import type { PendingGraph } from '../../../stores/draft-store.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { savePolicy } from '../actions/project-settings.ts';
import { useEditor } from '../editor.ts';
import { type SourceText, TextSource } from './text-source.tsx';

export function FromTools({ onSeed }: { onSeed(pendingGraph: PendingGraph): void }): ReactNode {
  const { project } = useEditor();
  const [source, setSource] = useState<SourceText>({ text: '' });
  const [restrictsTools, setRestrictsTools] = useState(false);
  const agents = useApi(catalogApi.get, {}).data?.agents.filter(({ kind }) => kind === 'mcp') ?? [];

  const seed = useAction(
    async (agent: string | null): Promise<PendingGraph> => {
      const tools: Tool[] = await (agent === null
        ? readTools(source.text, source.file)
        : callEndpoint(draftsApi.agentTools, { body: { agent } }));
      const graph = buildGraphFromTools(tools);
      const failure =
        restrictsTools && (await savePolicy(project, () => ({ tools: tools.map(({ name }) => name) })));
      if (failure) throw new UserError('conflict', failure);
      return { graph, source: formatCount(tools.length, 'tool') };
    },
    { inlineError: true, topics: [], onSuccess: onSeed },
  );
  const isPending = (agent: string | null): boolean => seed.isPending && seed.variables === agent;

  return (
    <>
      <TextSource
        label="Tools, in the JSON of OpenAI, Anthropic or MCP"
        placeholder={'[{"type": "function", "function": {"name": "search", "description": "…"}}]'}
        value={source}
        onChange={setSource}
      />
      <div className="flex flex-wrap items-center gap-2 text-muted">
        {agents.length > 0
          ? "Or ask an agent's MCP server:"
          : "To read an MCP server's tools, add it to procgraph.yaml as an mcp agent."}
        {agents.map(({ name }) => (
          <Button key={name} className="text-ink" busy={isPending(name)} onClick={() => seed.mutate(name)}>
            {name}
          </Button>
        ))}
      </div>
      {seed.error && <Notice tone="bad">{seed.error.message}</Notice>}
      <div className="flex items-center justify-between gap-2">
        <Checkbox
          label="Also make these the policy's only tools"
          checked={restrictsTools}
          onChange={setRestrictsTools}
        />
        <Button
          variant="primary"
          busy={isPending(null)}
          disabled={!source.text.trim()}
          onClick={() => seed.mutate(null)}
        >
          Seed from the tools
        </Button>
      </div>
    </>
  );
}
