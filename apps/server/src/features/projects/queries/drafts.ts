import type { DraftChange } from '@procgraph/api';
import type { Db } from '../../../platform/db/database.ts';
import { Table } from '../../../platform/db/table.ts';

const drafts = new Table<DraftChange & { project: string }>('drafts', {
  json: ['graph', 'positions'],
});

export function findDraft(db: Db, project: string): DraftChange | undefined {
  return drafts.select(db, 'WHERE project = ?', [project], ['revision', 'base', 'graph', 'positions'])[0];
}

export function putDraft(db: Db, project: string, { revision, base, graph, positions }: DraftChange): void {
  db.run('DELETE FROM drafts WHERE project = ?', project);
  drafts.insert(db, { project, revision, base, graph, positions });
}
