import type { CandidateFilter, CandidateSummary } from '@procgraph/api';
import { createWordMatcher } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { getProject } from '../../projects/index.ts';
import { selectCandidates } from '../queries/candidates.ts';

export function listCandidates(db: Db, project: string, filter: CandidateFilter): CandidateSummary[] {
  getProject(db, project);
  const found = selectCandidates(db, project, filter);
  if (!filter.search) return found;
  const matches = createWordMatcher(filter.search);
  return found.filter(({ reason, changes, edits }) =>
    matches(collectStrings([reason, changes, edits]).join('\n')),
  );
}

function collectStrings(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(collectStrings) : [];
}
