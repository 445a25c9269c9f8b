import { accessApi, type Catalog } from '@procgraph/api';
import type { Graph } from '@procgraph/core';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useApi } from '../../api/use-api.ts';
import { useProject, useVersion } from '../../api/use-project.ts';
import { ModelSelect } from '../../components/model-select.tsx';
import { CodeBlock } from '../../ui/code-block.tsx';
import { Select } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { useSearchState } from '../../ui/use-search-state.ts';
import { CLIENT, HTTP } from './snippets/calls.ts';
import { COMMAND } from './snippets/command.ts';
import { MCP, OTLP } from './snippets/protocols.ts';
import { PROXY } from './snippets/proxy.ts';
import { type Snippet, TOKEN_VARIABLE } from './snippets/snippet.ts';

const CONNECTION_METHODS = [PROXY, HTTP, CLIENT, MCP, OTLP, COMMAND];
/** For each API: the configured providers that serve it, and a model to suggest when only a key is set. */
const MODEL_APIS = {
  openai: { servedBy: ['openai', 'openai-compatible', 'azure', 'mistral'], smallModel: 'gpt-5-mini' },
  anthropic: { servedBy: ['anthropic'], smallModel: 'claude-haiku-4-5' },
  google: { servedBy: ['google'], smallModel: 'gemini-flash-latest' },
};
const searchSchema = z.object({
  way: z.string().optional(),
  snippet: z.string().optional(),
  model: z.string().optional(),
});

export function SnippetPanel({ catalog }: { catalog: Catalog }): ReactNode {
  const { id: project, live } = useProject();
  const action = getFirstAction(useVersion(live).data?.graph);
  const needsToken = useApi(accessApi.session, {}).data?.signedIn ?? false;
  const [search, setSearch] = useSearchState(searchSchema);
  const hasModel = catalog.models.length + catalog.providers.length > 0;
  const method = CONNECTION_METHODS.find(({ name }) => name === search.way) ?? (hasModel ? PROXY : HTTP);
  const getSnippetModel = (each: Snippet): string | undefined =>
    findCompatibleModel(catalog, each.provider ?? 'openai');
  const snippet =
    method.snippets.find(({ name }) => name === search.snippet) ??
    method.snippets.find(getSnippetModel) ??
    method.snippets[0];
  const usesModel = method === PROXY || method === COMMAND;
  const model = search.model ?? getSnippetModel(snippet);

  return (
    <section aria-label="Snippets" className="card flex flex-col gap-3 p-3">
      <Segmented
        label="Connection method"
        value={method.name}
        options={CONNECTION_METHODS.map(({ name }) => ({ value: name, label: name }))}
        onChange={(name) => setSearch({ way: name, snippet: undefined })}
      />
      <p>{method.summary}</p>
      {method.snippets.length > 1 && (
        <div className="grid grid-cols-2 items-start sm:grid-cols-3 gap-2">
          <Select
            aria-label="Snippet"
            value={snippet.name}
            options={method.snippets.map(({ name }) => name)}
            onChange={(name) => setSearch({ way: method.name, snippet: name })}
          />
          {usesModel && hasModel && (
            <ModelSelect
              label="Model"
              emptyLabel="Choose a model"
              value={model}
              onChange={(name) => setSearch({ model: name })}
            />
          )}
        </div>
      )}
      {usesModel && !model && (
        <Notice tone="warn">This needs a model that serves the same API. Add one to procgraph.yaml.</Notice>
      )}
      {snippet
        .buildBlocks({ origin: location.origin, project, model: model ?? 'local', action, needsToken })
        .map(({ label, code }) => (
          <CodeBlock key={label} label={label} code={code} />
        ))}
      {snippet.note && <p className="text-xs text-muted">{snippet.note}</p>}
      {needsToken && method !== COMMAND && (
        <p className="text-xs text-muted">
          Set {TOKEN_VARIABLE} to the content of the file agent-token in the server's data directory.
        </p>
      )}
    </section>
  );
}

/** Returns an action of the graph, so that the sample step is located. */
function getFirstAction(graph: Graph | undefined): string {
  return graph?.nodes.find(({ type }) => type === 'ACTION')?.id ?? 'my_tool';
}

/** Returns a model that uses the snippet's API, if one is configured. */
function findCompatibleModel(
  { models, providers }: Catalog,
  provider: keyof typeof MODEL_APIS,
): string | undefined {
  const { servedBy, smallModel } = MODEL_APIS[provider];
  const compatible = models.find((model) => !model.problem && servedBy.includes(model.provider));
  return compatible?.name ?? (providers.includes(provider) ? `${provider}:${smallModel}` : undefined);
}
