import type { Project } from '@procgraph/api';
import { UserError } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { Table } from '../../../platform/db/table.ts';
import { eraseAuditText } from './audit.ts';

export const projects = new Table<Project>('projects', { json: ['policy', 'serving'] });

export function listProjects(db: Db): Project[] {
  return projects.select(db, 'ORDER BY createdAt DESC', []);
}

export function hasProject(db: Db, id: string): boolean {
  return db.get('SELECT 1 FROM main.projects WHERE id = ?', id) !== undefined;
}

export function getProject(db: Db, id: string): Project {
  const [project] = projects.select(db, 'WHERE id = ?', [id]);
  if (project) return project;
  const known = listProjects(db).map((each) => each.id);
  const hint =
    known.length > 0 ? `The projects are: ${known.join(', ')}.` : 'Create it with "procgraph init".';
  throw new UserError('not-found', `There is no project "${id}". ${hint}`);
}

/** Foreign keys cascade to every table but the audit log. */
export function deleteProjectRows(db: Db, id: string): void {
  db.run('DELETE FROM main.projects WHERE id = ?', id);
  eraseAuditText(db, id);
}
