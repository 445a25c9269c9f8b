import type { Project, Version } from '@procgraph/api';
import {
  checkGraph,
  filterErrors,
  findRenames,
  type Graph,
  guardReplacedNodes,
  type Policy,
  renameInPolicy,
  renameNodes,
  UserError,
} from '@procgraph/core';
import type { Db } from '../../platform/db/database.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { setPolicy } from './policy.ts';
import { recordAudit } from './queries/audit.ts';
import { getProject, projects } from './queries/projects.ts';
import {
  getGraph,
  getNextVersionNumber,
  getVersion,
  type VersionSource,
  versions,
} from './queries/versions.ts';

type Commit = Pick<Version, 'graph' | 'parent' | 'origin' | 'message'> &
  Partial<Pick<Version, 'validated' | 'score' | 'simulated' | 'candidate'> & VersionSource>;

/** Every version is created here, so none is invalid, violates the policy, or has a stale parent. */
export function commitVersion(workspace: Workspace, project: string, commit: Commit): Version {
  const { db, actor } = workspace;
  const { run = null, round = null, ...fields } = commit;
  const { graph, parent, origin, message } = fields;
  return db.transaction(() => {
    const { policy } = getProject(db, project);
    if (parent !== null) assertOnHead(db, project, parent, 'This was made from');
    const base = parent === null ? graph : getGraph(db, project, parent);
    assertValidGraph(graph, policy, base);

    const number = getNextVersionNumber(db, project);
    const defaults = { validated: false, score: null, simulated: false, candidate: null };
    const version = { number, ...defaults, ...fields, actor, createdAt: Date.now() };
    versions.insert(db, { project, ...version, run, round });
    projects.update(db, { id: project }, { head: number });
    const details = {
      version: number,
      parent,
      origin,
      validated: version.validated,
      candidate: version.candidate,
    };
    recordAudit(
      workspace,
      project,
      'version.created',
      `Made v${number}${message && `: ${message}`}`,
      details,
    );
    const renames = findRenames(base, graph);
    const renamed = renameInPolicy(policy, renames);
    // A candidate may be a refiner's, and no refiner may add to the policy.
    const carried =
      origin === 'edit' ? guardReplacedNodes(renamed, renameNodes(base, renames), graph) : renamed;
    setPolicy(workspace, project, carried);
    return version;
  });
}

/** `subject` is the start of the error message, up to the version number. */
export function assertOnHead(db: Db, project: string, base: number, subject: string): void {
  const { head } = getProject(db, project);
  if (base !== head)
    throw new UserError('conflict', `${subject} v${base}, but head has moved to v${head}.`, { head });
}

export function movePointer(
  workspace: Workspace,
  id: string,
  pointer: 'head' | 'live',
  target: number,
): Project {
  const { db } = workspace;
  return db.transaction(() => {
    const project = getProject(db, id);
    const from = project[pointer];
    const { number: to, graph } = getVersion(db, id, target);
    if (to === from) return project;
    // The policy may have been tightened since that version was made.
    const head = getGraph(db, id, project.head);
    assertValidGraph(graph, project.policy, head);
    projects.update(db, { id }, { [pointer]: to });
    const [action, verb] =
      pointer === 'live' ? ['version.published', 'Published'] : ['version.restored', 'Rolled back to'];
    recordAudit(workspace, id, action, `${verb} v${to}, from v${from}`, { from, to });
    if (pointer === 'head')
      setPolicy(workspace, id, renameInPolicy(project.policy, findRenames(head, graph)));
    return getProject(db, id);
  });
}

export function assertValidGraph(graph: Graph, policy: Policy, base: Graph): void {
  const problems = filterErrors(checkGraph(graph, policy, base));
  if (problems.length === 0) return;
  const messages = problems.slice(0, 10).map(({ message }) => message);
  throw new UserError('invalid', `The graph fails its checks. ${messages.join(' ')}`, { problems });
}
