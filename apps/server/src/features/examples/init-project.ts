import type { NewProject, Project } from '@procgraph/api';
import { UserError } from '@procgraph/core';
import { EXAMPLES, type Example } from '@procgraph/environments';
import type { Workspace } from '../../platform/workspace.ts';
import { createProject } from '../projects/index.ts';
import { importTasks } from '../tasks/index.ts';
import { importRecordedRun, RECORDED_RUN } from './recorded-run.ts';

export function listExamples(): Pick<Example, 'name' | 'title' | 'summary'>[] {
  return [RECORDED_RUN, ...EXAMPLES].map(({ name, title, summary }) => ({ name, title, summary }));
}

/** Creates a project, with the graph, policy and tasks of `request.example` when it names one. */
export async function initProject(workspace: Workspace, request: NewProject): Promise<Project> {
  if (request.example === undefined) return createProject(workspace, request);
  if (request.example === RECORDED_RUN.name) {
    if (request.graph || request.policy) {
      throw new UserError(
        'invalid',
        `The example "${RECORDED_RUN.name}" is a record, so it takes no graph or policy.`,
      );
    }
    return importRecordedRun(workspace, request.id);
  }
  const example = findExample(request.example);
  const graph = request.graph ?? example.graph;
  const policy = request.policy ?? example.policy;
  return workspace.db.transaction(() => {
    const project = createProject(workspace, { ...request, graph, policy });
    importTasks(workspace, project.id, example.tasks);
    return project;
  });
}

function findExample(name: string): Example {
  const example = EXAMPLES.find((each) => each.name === name);
  if (example) return example;
  const known = listExamples()
    .map((each) => each.name)
    .join(', ');
  throw new UserError('not-found', `There is no example "${name}". The examples are: ${known}.`);
}
