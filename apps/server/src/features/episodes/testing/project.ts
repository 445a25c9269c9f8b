import { projectsApi, trajectoriesApi } from '@procgraph/api';
import { startServer } from '../../../testing/server.ts';
import { uploadFiles } from './episodes.ts';

/** A server with the project "p", which holds `records`. */
export async function startProject({ graph, records, ...options } = {}) {
  const server = await startServer(options);
  await server.callApi(projectsApi.create, { body: { id: 'p', graph } });
  const sendFiles = (files, query) => uploadFiles(server.origin, 'p', files, query);
  if (records) await sendFiles({ 'first.jsonl': records });
  const listEpisodes = (query) => server.callApi(trajectoriesApi.list, { project: 'p', query });
  return {
    ...server,
    sendFiles,
    listEpisodes,
    /** Titles of the episodes that match `query`, oldest first. */
    listTitles: async (query) => (await listEpisodes(query)).episodes.map(({ title }) => title).reverse(),
    /** Row counts of the tables that an import writes, staged rows included. */
    countRows: () =>
      ['episodes', 'episode_texts', 'step_chunks', 'episode_words', 'imports', 'audit'].map(
        (table) => server.workspace.db.get(`SELECT count(*) AS count FROM ${table}`).count,
      ),
  };
}
