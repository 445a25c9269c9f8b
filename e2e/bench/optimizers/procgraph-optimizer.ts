import type { Optimizer } from './optimize.ts';
import type { Conditions } from './testbed.ts';

const MAX_ROUNDS = 1000;

/** Evolves a graph from `Start → End`. `settings` are those of `POST /api/projects/{project}/runs`. */
export function createProcgraphOptimizer({ tasks }: Conditions, settings: { mode?: string }): Optimizer {
  const guidance = { guide: 'guide', mode: settings.mode };
  let project = '';
  return {
    async run({ workspace }) {
      project = await workspace.createProject(tasks.filter(({ split }) => split !== 'test'));
      const defaults = { agent: 'agent', refiner: 'reflection', rounds: MAX_ROUNDS, report: false };
      await workspace.executeRun(project, { kind: 'evolution', ...defaults, ...guidance, ...settings });
    },
    async getBest({ workspace }) {
      const { number, graph } = await workspace.getHead(project);
      return number > 1 ? { graph, guidance } : null;
    },
  };
}
