import type { Draft, DraftChange } from '@procgraph/api';
import { UserError } from '@procgraph/core';
import type { Db } from '../../platform/db/database.ts';
import { findDraft, putDraft } from './queries/drafts.ts';
import { getProject } from './queries/projects.ts';
import { getGraph } from './queries/versions.ts';
import { rebaseDraft } from './rebase-draft.ts';

/** Rebases the draft onto `head` first. That increments the revision, so a revision always identifies one content. */
export function readDraft(db: Db, project: string): Draft {
  return findCurrentDraft(db, project) ?? updateDraftBase(db, project);
}

/** Like `readDraft`, but does not block the event loop if it needs the write lock. */
export async function loadDraft(db: Db, project: string): Promise<Draft> {
  return findCurrentDraft(db, project) ?? db.write(() => updateDraftBase(db, project));
}

function findCurrentDraft(db: Db, project: string): Draft | undefined {
  const { head } = getProject(db, project);
  const draft = findDraft(db, project);
  return draft?.base === head ? { ...draft, baseGraph: getGraph(db, project, head) } : undefined;
}

function updateDraftBase(db: Db, project: string): Draft {
  return db.transaction(() => {
    const { head } = getProject(db, project);
    const stored = findDraft(db, project);
    let draft = stored ?? { revision: 0, base: head, graph: getGraph(db, project, head), positions: [] };
    const rebased = rebaseDraft(db, project, draft, head);
    if (rebased.base !== stored?.base) {
      draft = { ...draft, ...rebased, revision: draft.revision + 1 };
      putDraft(db, project, draft);
    }
    return { ...draft, baseGraph: getGraph(db, project, draft.base) };
  });
}

/** Returns the new revision. A draft may be invalid, so the graph is not checked. */
export function saveDraft(db: Db, project: string, change: DraftChange): number {
  return db.transaction(() => {
    getProject(db, project);
    getGraph(db, project, change.base);
    const revision = findDraft(db, project)?.revision ?? 0;
    if (change.revision !== revision) {
      throw new UserError(
        'conflict',
        `The change is based on revision ${change.revision} of the draft, which is now at revision ${revision}.`,
      );
    }
    putDraft(db, project, { ...change, revision: revision + 1 });
    return revision + 1;
  });
}
