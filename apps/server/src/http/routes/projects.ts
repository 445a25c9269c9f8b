import { dataApi, draftsApi, projectsApi, versionsApi } from '@procgraph/api';
import { UserError } from '@procgraph/core';
import { GRAPH_FILES, writeGraph } from '@procgraph/formats/graphs';
import { countOldEpisodes, deleteOldEpisodes, deleteProject } from '../../features/backup/index.ts';
import { listAuditEntries } from '../../features/evolution/index.ts';
import { initProject, listExamples } from '../../features/examples/index.ts';
import {
  commitVersion,
  getGraph,
  getProject,
  getVersion,
  listProjects,
  listVersions,
  loadDraft,
  movePointer,
  publishVersion,
  saveDraft,
  setPolicy,
  updateProject,
} from '../../features/projects/index.ts';
import { listAgentTools, seedFromProcedure } from '../../features/seeding/index.ts';
import { defineRoutes, sendDownload } from '../route.ts';

export const projectRoutes = [
  ...defineRoutes(projectsApi, {
    examples: listExamples,
    list: ({ db }) => listProjects(db),
    create: ({ workspace, body }) => initProject(workspace, body),
    get: ({ db, project }) => getProject(db, project),
    update: ({ workspace, project, body }) => updateProject(workspace, project, body),
    setPolicy: ({ workspace, project, body }) => setPolicy(workspace, project, body.policy, body.previous),
  }),
  ...defineRoutes(versionsApi, {
    list: ({ db, project }) => listVersions(db, project),
    get: ({ db, project, version }) => getVersion(db, project, version),
    save: ({ workspace, project, body }) => commitVersion(workspace, project, { ...body, origin: 'edit' }),
    publish: ({ workspace, project, body }) => publishVersion(workspace, project, body),
    rollBack: ({ workspace, project, body }) => movePointer(workspace, project, 'head', body.version),
    audit: ({ db, project, query }) => listAuditEntries(db, project, query),
    async export({ db, project, version, query: { format }, context }) {
      const text = await writeGraph(getGraph(db, project, version), format, getProject(db, project));
      const { extensions, type, fileName } = GRAPH_FILES[format];
      return sendDownload(context, fileName ?? `${project}-v${version}${extensions[0]}`, type, text);
    },
  }),
  ...defineRoutes(draftsApi, {
    get: ({ db, project }) => loadDraft(db, project),
    revision: async ({ db, project }) => ({ revision: (await loadDraft(db, project)).revision }),
    save: ({ db, project, body }) => ({ revision: saveDraft(db, project, body) }),
    fromProcedure: ({ workspace, project, body, context }) =>
      seedFromProcedure(workspace, project, body, context.req.raw.signal),
    agentTools: ({ workspace, body }) => listAgentTools(workspace.getConfig(), body.agent),
  }),
  ...defineRoutes(dataApi, {
    async exportProject({ workspace, project, context }) {
      const { streamProject } = await import('../../features/backup/transfer.ts');
      const content = await streamProject(workspace, project);
      return sendDownload(context, `${project}.procgraph.db`, dataApi.exportProject.produces, content);
    },
    async importProject({ workspace, query, context }) {
      const { receiveProject } = await import('../../features/backup/transfer.ts');
      return receiveProject(workspace, context.env.incoming, query.as);
    },
    async deleteProject({ workspace, project, query }) {
      if (query.confirm !== project)
        throw new UserError('invalid', `To delete "${project}", repeat its name in "confirm".`);
      await deleteProject(workspace, project);
    },
    oldEpisodes: ({ workspace, project, query }) => countOldEpisodes(workspace, project, query.before),
    deleteOldEpisodes: ({ workspace, project, query }) => deleteOldEpisodes(workspace, project, query.before),
  }),
];
