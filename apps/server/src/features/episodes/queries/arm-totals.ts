import type { RolloutReport } from '@procgraph/api';
import type { Arm, ArmSums } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';

/** The fields of `ArmSums` are over units, and the means per episode are null if there is none. */
export type ArmTotals = ArmSums & Omit<RolloutReport['arms'][number], 'arm' | 'percent' | 'score'>;

/** The token expression is that of the index, which lets SQLite read it from there. */
const ARM_TOTALS_SQL = `
  SELECT count(*) AS units, count(mean) AS scored, total(mean) AS scoreSum, total(mean * mean) AS squareSum,
    total(episodes) AS episodes, total(unscored) AS unscored, total(steps) / total(episodes) AS steps,
    total(tokens) / total(episodes) AS tokens, total(toolErrors) / total(episodes) AS toolErrors,
    coalesce(avg(1 - 1.0 * unscored / episodes), 0) AS scoredShare
  FROM (
    SELECT avg(score) AS mean, count(*) AS episodes, count(*) - count(score) AS unscored, sum(stepCount) AS steps,
      sum((usage ->> 'inputTokens') + (usage ->> 'outputTokens')) AS tokens, sum(errorCount) AS toolErrors
    FROM episodes INDEXED BY episodes_by_arm WHERE project = ? AND rollout = ? AND arm = ? GROUP BY unitKey
  )`;

export function sumArm(db: Db, project: string, rollout: number, arm: Arm): ArmTotals {
  return db.get(ARM_TOTALS_SQL, project, rollout, arm) as ArmTotals;
}
