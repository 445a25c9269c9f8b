import { type Rollout, rolloutSchema } from '@procgraph/api';
import { UserError } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { Table } from '../../../platform/db/table.ts';

export const rollouts = new Table<Rollout & { project: string }>('rollouts', {});

const COLUMNS = rolloutSchema.keyof().options;

/** Newest first. Only the newest can be active. */
export function listRollouts(db: Db, project: string): Rollout[] {
  return rollouts.select(db, 'WHERE project = ? ORDER BY number DESC', [project], COLUMNS);
}

export function findActiveRollout(db: Db, project: string): Rollout | undefined {
  return rollouts.select(db, "WHERE project = ? AND status = 'active'", [project], COLUMNS)[0];
}

export function getRollout(db: Db, project: string, number: number): Rollout {
  const [rollout] = rollouts.select(db, 'WHERE project = ? AND number = ?', [project, number], COLUMNS);
  if (!rollout) throw new UserError('not-found', `The project "${project}" has no rollout ${number}.`);
  return rollout;
}
