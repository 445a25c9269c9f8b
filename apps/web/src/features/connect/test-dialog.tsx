import { type AgentTest, type Catalog, connectApi, projectsApi, tasksApi } from '@procgraph/api';
import { truncateText } from '@procgraph/core';
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ApiCaller, useAction, useApi } from '../../api/use-api.ts';
import { useProject } from '../../api/use-project.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { Field, Select, Textarea } from '../../ui/field.tsx';
import { Loading } from '../../ui/states.tsx';
import { useAbortOnUnmount } from '../../ui/use-abort-on-unmount.ts';
import { TestResult } from './test-result.tsx';

const STORED_TASK_PREFIX = 'stored ';

interface TestDialogProps {
  agent: Catalog['agents'][number];
  onClose(): void;
}

export function TestDialog({ agent: { name: agent, environment }, onClose }: TestDialogProps): ReactNode {
  const { live, serving, example } = useProject();
  const stored = useApi(tasksApi.list, { query: { limit: 50 } });
  const examples = useApi(projectsApi.examples, {});
  const isReady = !stored.isPending && !examples.isPending;
  // An environment needs tasks in its own format, which only its example project is certain to have.
  const needsExample = environment !== example && examples.data?.some(({ name }) => name === environment);
  const options = [
    ...(needsExample ? [{ value: 'example', label: `A task of the ${environment} example` }] : []),
    ...(stored.data?.tasks ?? []).map(({ id, input }) => ({
      value: STORED_TASK_PREFIX + id,
      label: `${id}: ${truncateText(input, 110)}`,
    })),
  ];
  const [choice, setChoice] = useState<string>();
  const chosen = choice ?? options[0]?.value ?? 'typed';
  const [typed, setTyped] = useState({ input: '', expected: '' });
  const loadChosenTask = async (callApi: ApiCaller): Promise<AgentTest['task']> => {
    if (chosen === 'example') return undefined;
    if (chosen === 'typed') return { input: typed.input, expected: typed.expected || undefined };
    return callApi(tasksApi.get, { query: { id: chosen.slice(STORED_TASK_PREFIX.length) } });
  };

  // Closing the dialog stops the agent, so that it uses no tokens in the background.
  const createSignal = useAbortOnUnmount();
  const test = useAction(
    async (signal: AbortSignal, callApi) =>
      callApi(connectApi.testAgent, { body: { agent, task: await loadChosenTask(callApi) } }, { signal }),
    { inlineError: true, topics: [] },
  );

  return (
    <ConfirmDialog
      title={`Test ${agent}`}
      description={`One episode under live v${live}, in the ${serving.mode} mode. It is not stored, and counts in no score.`}
      size="lg"
      error={test.error ?? stored.error}
      action="Run one episode"
      icon={Play}
      dismiss={test.isPending ? 'Stop' : 'Close'}
      busy={test.isPending}
      disabled={!isReady}
      onConfirm={() => test.mutate(createSignal())}
      onClose={onClose}
    >
      {options.length > 0 && (
        <Field label="Task">
          <Select
            value={chosen}
            options={[{ value: 'typed', label: 'Type one' }, ...options]}
            onChange={setChoice}
          />
        </Field>
      )}
      {chosen === 'typed' && isReady && (
        <div className="grid shrink-0 grid-cols-[2fr_1fr] gap-3">
          <Field label="Input">
            <Textarea
              required
              value={typed.input}
              onChange={({ target }) => setTyped({ ...typed, input: target.value })}
            />
          </Field>
          <Field label="Expected (optional)">
            <Textarea
              value={typed.expected}
              onChange={({ target }) => setTyped({ ...typed, expected: target.value })}
            />
          </Field>
        </div>
      )}
      {!isReady && <Loading />}
      {test.isPending && <Loading label="The agent is running" />}
      {test.data && <TestResult {...test.data} />}
    </ConfirmDialog>
  );
}
