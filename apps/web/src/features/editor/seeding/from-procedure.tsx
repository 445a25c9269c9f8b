import { catalogApi, draftsApi } from '@procgraph/api';
import { estimateTokens, formatCount } from '@procgraph/core';
import { readTools } from '@procgraph/formats/tasks';
import { type ReactNode, useState } from 'react';
import { refetchFailedQueries } from '../../../api/query-client.ts';
import { useAction, useApi } from '../../../api/use-api.ts';
import { formatUsage } from '../../../components/format-usage.ts';
import { ModelSelect } from '../../../components/model-select.tsx';
import type { PendingGraph } from '../../../stores/draft-store.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useAbortOnUnmount } from '../../../ui/use-abort-on-unmount.ts';
import { type SourceText, TextSource } from './text-source.tsx';

export function FromProcedure({ onSeed }: { onSeed(pendingGraph: PendingGraph): void }): ReactNode {
  const { data: catalog, error: catalogError } = useApi(catalogApi.get, {}, { fresh: true });
  const [{ text, file }, setSource] = useState<SourceText>({ text: '' });
  const [toolSource, setToolSource] = useState<SourceText>({ text: '' });
  const [chosen, setModel] = useState<string>();
  const model = chosen ?? catalog?.models[0]?.name ?? '';

  // Closing the dialog aborts the request, which may be billed.
  const createSignal = useAbortOnUnmount();
  const seed = useAction(
    async (_, callApi): Promise<PendingGraph> => {
      const signal = createSignal();
      const tools = toolSource.text.trim() ? await readTools(toolSource.text, toolSource.file) : undefined;
      const body = { model, text, tools };
      const { graph, warnings, usage } = await callApi(draftsApi.fromProcedure, { body }, { signal });
      return {
        graph,
        source: `${file ?? 'the procedure'}, by ${model} for ${formatUsage(usage)}`,
        notes: warnings,
      };
    },
    { inlineError: true, topics: [], onSuccess: onSeed },
  );

  return (
    <>
      <TextSource
        label="Procedure"
        placeholder="An SOP, a system prompt or a SKILL.md"
        value={{ text, file }}
        onChange={setSource}
      />
      <details>
        <summary className="cursor-pointer text-muted">
          Tools:{' '}
          {toolSource.text.trim()
            ? (toolSource.file ?? 'as pasted')
            : "those that the project's episodes recorded"}
        </summary>
        <TextSource
          label="Tool definitions"
          placeholder="JSON from OpenAI, Anthropic or MCP"
          value={toolSource}
          onChange={setToolSource}
        />
      </details>
      {catalog?.models.length === 0 && catalog.providers.length === 0 && (
        <Notice>
          This needs a model. Add one under "models" in procgraph.yaml, or set a provider's key.
        </Notice>
      )}
      {catalogError && (
        <Notice tone="bad" action={<Button onClick={refetchFailedQueries}>Try again</Button>}>
          The models could not be listed. {catalogError.message}
        </Notice>
      )}
      {seed.error && <Notice tone="bad">{seed.error.message}</Notice>}
      <div className="grid grid-cols-[12rem_1fr_auto] items-start gap-3">
        <ModelSelect label="Model" emptyLabel="Choose a model" value={model} onChange={setModel} />
        <p className="py-1 text-muted">
          {text && `Sends about ${formatCount(estimateTokens(text), 'token')} of text`}
        </p>
        <Button
          variant="primary"
          busy={seed.isPending}
          disabled={!model || !text.trim()}
          onClick={() => seed.mutate(undefined)}
        >
          Seed with the model
        </Button>
      </div>
    </>
  );
}
