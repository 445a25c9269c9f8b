import type { NewProject, Project, ProjectChange } from '@procgraph/api';
import { createMinimalGraph, DEFAULT_POLICY, isGenerative, UserError } from '@procgraph/core';
import { findModel } from '../../platform/config/find-model.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { recordAudit } from './queries/audit.ts';
import { getProject, hasProject, projects } from './queries/projects.ts';
import { commitVersion } from './versions.ts';

export function createProject(workspace: Workspace, request: NewProject): Project {
  const { db } = workspace;
  const { id } = request;
  const policy = request.policy ?? DEFAULT_POLICY;
  return db.transaction(() => {
    if (hasProject(db, id)) {
      throw new UserError('conflict', `There is already a project "${id}".`);
    }
    projects.insert(db, {
      id,
      description: request.description ?? '',
      example: request.example ?? null,
      head: 1,
      live: 1,
      policy,
      serving: { mode: 'local-raw', guide: null },
      createdAt: Date.now(),
    });
    recordAudit(workspace, id, 'project.created', `Created the project ${id}`, { policy });
    const graph = request.graph ?? createMinimalGraph();
    const message = request.example ? `The ${request.example} example` : 'First version';
    commitVersion(workspace, id, { graph, parent: null, origin: 'initial', message });
    return getProject(db, id);
  });
}

export function updateProject(workspace: Workspace, id: string, change: ProjectChange): Project {
  const { db } = workspace;
  if (change.serving && isGenerative(change.serving.mode)) {
    if (!change.serving.guide)
      throw new UserError('invalid', `The ${change.serving.mode} mode needs a guide model.`);
    findModel(workspace.getConfig(), change.serving.guide);
  }
  return db.transaction(() => {
    getProject(db, id);
    projects.update(db, { id }, change);
    recordAudit(
      workspace,
      id,
      'project.changed',
      `Changed the ${Object.keys(change).join(' and ')} setting`,
      change,
    );
    return getProject(db, id);
  });
}
