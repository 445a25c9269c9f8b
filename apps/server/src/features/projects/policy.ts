import { isDeepStrictEqual } from 'node:util';
import type { Project } from '@procgraph/api';
import { type Policy, UserError } from '@procgraph/core';
import type { Workspace } from '../../platform/workspace.ts';
import { recordAudit } from './queries/audit.ts';
import { getProject, projects } from './queries/projects.ts';

export function setPolicy(workspace: Workspace, id: string, policy: Policy, previous?: Policy): Project {
  const { db } = workspace;
  return db.transaction(() => {
    const before = getProject(db, id).policy;
    if (previous && !isDeepStrictEqual(previous, before)) {
      throw new UserError('conflict', 'The policy has changed since it was read. Reload it, then try again.');
    }
    const old = new Map(Object.entries(before));
    const changed = Object.entries(policy).flatMap(([key, value]) =>
      isDeepStrictEqual(value, old.get(key)) ? [] : [key],
    );
    if (changed.length > 0) {
      projects.update(db, { id }, { policy });
      recordAudit(workspace, id, 'policy.changed', `Changed the policy: ${changed.join(', ')}`, {
        before,
        after: policy,
      });
    }
    return getProject(db, id);
  });
}
