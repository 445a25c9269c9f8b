import type { RolloutReport } from '@procgraph/api';
import { compareArms, getMeanScore, listArms } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { sumArm } from '../../episodes/index.ts';
import { getRollout } from '../../projects/index.ts';

/** Computed on each call, so that scores which arrive after the rollout has ended still count. */
export function getRolloutReport(db: Db, project: string, number: number): RolloutReport {
  const rollout = getRollout(db, project, number);
  const arms = listArms(rollout).map((each) => ({ ...each, sums: sumArm(db, project, number, each.arm) }));
  return {
    ...rollout,
    arms: arms.map(({ arm, percent, sums }) => {
      const { episodes, unscored, units, steps, tokens, toolErrors } = sums;
      return {
        arm,
        percent,
        episodes,
        unscored,
        units,
        score: getMeanScore(sums),
        steps,
        tokens,
        toolErrors,
      };
    }),
    comparisons: compareArms(arms),
  };
}
