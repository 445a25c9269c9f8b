import { projectsApi } from '@procgraph/api';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/use-api.ts';
import { Loaded } from '../../components/query-state.tsx';
import { Notice } from '../../ui/notice.tsx';
import { generateProjectId } from './project-name.ts';
import { useCreateProject } from './use-create-project.ts';

export function Examples({ existingIds }: { existingIds: readonly string[] }): ReactNode {
  const examples = useApi(projectsApi.examples, {});
  const create = useCreateProject();
  return (
    <div className="flex min-h-60 grow flex-col gap-2">
      <Loaded query={examples}>
        {(list) =>
          list.map(({ name, title, summary }) => (
            <button
              key={name}
              type="button"
              disabled={create.isPending || create.isSuccess}
              className="group card flex grow cursor-pointer items-center gap-3 px-3 py-2 text-left transition-colors hover:border-accent hover:bg-accent-soft disabled:cursor-wait"
              onClick={() =>
                create.mutate({ body: { id: generateProjectId(name, existingIds), example: name } })
              }
            >
              <span className="grow">
                <span className="block font-medium">{title}</span>
                <span className="block text-xs text-muted">{summary}</span>
              </span>
              <ArrowRight className="text-muted group-hover:text-accent" />
            </button>
          ))
        }
      </Loaded>
      {create.error && <Notice tone="bad">{create.error.message}</Notice>}
    </div>
  );
}
