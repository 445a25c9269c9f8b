import type { Command } from 'commander';

/** In the order of --help. */
export const COMMANDS = new Map<string, () => Promise<{ define(program: Command): void }>>([
  ['serve', () => import('./serve.ts')],
  ['check', () => import('./check.ts')],
  ['apply', () => import('./apply.ts')],
  ['guide', () => import('./guide.ts')],
  ['diff', () => import('./diff.ts')],
  ['init', () => import('./init.ts')],
  ['import', () => import('./import.ts')],
  ['tasks', () => import('./tasks.ts')],
  ['seed', () => import('./seed.ts')],
  ['propose', () => import('./propose.ts')],
  ['eval', () => import('./eval.ts')],
  ['experiment', () => import('./experiment.ts')],
  ['evolve', () => import('./evolve.ts')],
  ['log', () => import('./log.ts')],
  ['rejected', () => import('./rejected.ts')],
  ['export', () => import('./export.ts')],
  ['publish', () => import('./publish.ts')],
  ['rollout', () => import('./rollout.ts')],
  ['rollback', () => import('./rollback.ts')],
  ['mcp', () => import('./mcp.ts')],
  ['backup', () => import('./backup.ts')],
  ['restore', () => import('./restore.ts')],
  ['delete', () => import('./delete.ts')],
  ['worker', () => import('./worker.ts')],
]);
