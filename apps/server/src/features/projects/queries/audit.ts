import { type AuditEntry, auditEntrySchema } from '@procgraph/api';
import type { Db } from '../../../platform/db/database.ts';
import { Table } from '../../../platform/db/table.ts';
import type { Workspace } from '../../../platform/workspace.ts';

const auditEntries = new Table<AuditEntry & { project: string }>('audit', { json: ['details'] });

/** Call it inside the transaction that makes the change, which then survives a power failure. */
export function recordAudit(
  { db, actor }: Workspace,
  project: string,
  action: string,
  summary: string,
  details: AuditEntry['details'] = {},
): void {
  db.syncOnCommit();
  auditEntries.insert(db, { project, action, actor, summary, details, at: Date.now() });
}

export const ERASED_SUMMARY = 'Erased when the project was deleted';

/** Keeps each entry's action, actor and time. The database allows it only once the project is deleted. */
export function eraseAuditText(db: Db, project: string): void {
  db.run(
    `UPDATE main.audit SET summary = ?, details = '{}'
     WHERE project = ? AND action NOT IN ('project.deleted', 'data.restored')`,
    ERASED_SUMMARY,
    project,
  );
}

export function readAudit(db: Db, project: string, page: { before?: number; limit: number }): AuditEntry[] {
  const values = [project, page.before ?? Number.MAX_SAFE_INTEGER, page.limit];
  const columns = auditEntrySchema.keyof().options;
  return auditEntries.select(db, 'WHERE project = ? AND id < ? ORDER BY id DESC LIMIT ?', values, columns);
}

/** The entries that changed what live agents are served, oldest first. */
export function listPublications(db: Db, project: string): Pick<AuditEntry, 'at' | 'summary'>[] {
  const clause =
    "WHERE project = ? AND action IN ('version.published', 'rollout.started', 'rollout.aborted') ORDER BY id";
  return auditEntries.select(db, clause, [project], ['at', 'summary']);
}
