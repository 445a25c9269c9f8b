import { randomUUID } from 'node:crypto';
import { type Arm, assignArm, type GuidanceMode } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { computeDigest } from '../../../platform/hash.ts';
import { findActiveRollout, getProject } from '../../projects/index.ts';

export interface ArmAssignment {
  rollout: number;
  arm: Arm;
  /** The same for all episodes of one user. The user's id itself is never stored. */
  unitKey: string;
}

/** What a new episode outside a run is served for its whole life. */
export function selectServing(
  db: Db,
  project: string,
  user: string | undefined,
): { version: number; mode: GuidanceMode; assignment?: ArmAssignment } {
  const { live, serving } = getProject(db, project);
  const rollout = findActiveRollout(db, project);
  if (!rollout) return { version: live, mode: serving.mode };
  const unitKey = computeDigest(`${project}\n${user || randomUUID()}`).slice(0, 16);
  const arm = assignArm(rollout, unitKey);
  return {
    version: arm === 'canary' ? (rollout.version ?? live) : live,
    mode: arm === 'holdout' ? 'none' : serving.mode,
    assignment: { rollout: rollout.number, arm, unitKey },
  };
}
