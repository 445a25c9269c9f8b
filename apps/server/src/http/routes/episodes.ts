import { callPatternsApi, episodesApi, trajectoriesApi } from '@procgraph/api';
import { purgeDeletedText } from '../../features/backup/index.ts';
import {
  analyseEpisodes,
  computeTrend,
  countEpisodes,
  endEpisode,
  exportEpisodes,
  findPatternMatches,
  finishEpisode,
  flushPendingWrites,
  getEpisode,
  getEpisodeBySecret,
  getEpisodeUrl,
  importFiles,
  joinScores,
  listEpisodes,
  parseScale,
  readUploadedFiles,
  recordHistory,
  recordReply,
  recordStep,
  removeEpisode,
  reviewEpisode,
  startEpisode,
} from '../../features/episodes/index.ts';
import { seedFromEpisodes, seedWithModel } from '../../features/seeding/index.ts';
import { getRequestOrigin } from '../../platform/http/context.ts';
import { defineRoutes, sendDownload } from '../route.ts';

const loadReceiver = () => import('../../features/episodes/otlp/receiver.ts');

export const episodeRoutes = [
  ...defineRoutes(episodesApi, {
    async get({ db, project, episode }) {
      await flushPendingWrites(db, project);
      return getEpisode(db, project, episode);
    },
    update: ({ workspace, project, episode, body }) => reviewEpisode(workspace, project, episode, body),
    end: ({ workspace, project, episode }) => endEpisode(workspace, project, episode),
    async delete({ workspace, db, project, episode }) {
      await removeEpisode(workspace, project, episode);
      await purgeDeletedText(db);
    },
    async start({ workspace, project, body, context }) {
      const { id, secret } = await startEpisode(workspace, project, { ...body, source: 'api' });
      return { id, episodeUrl: getEpisodeUrl(getRequestOrigin(context), secret) };
    },
    guidance: ({ workspace, secret }) => getEpisodeBySecret(workspace, secret).getGuidance(),
    step: ({ workspace, secret, body }) => recordStep(workspace, secret, body),
    history: ({ workspace, secret, body }) => recordHistory(workspace, secret, body),
    reply: ({ workspace, secret, body }) => recordReply(workspace, secret, body),
    finish: ({ workspace, secret, body }) => finishEpisode(workspace, secret, body),
  }),
  ...defineRoutes(trajectoriesApi, {
    import: ({ workspace, project, query, context }) =>
      importFiles(workspace, project, readUploadedFiles(context.env.incoming), parseScale(query.scale)),
    async score({ workspace, project, body: { name, text, scale } }) {
      const { readScores } = await import('@procgraph/formats/tables');
      return joinScores(workspace, project, name, await readScores(text, name, { scale: parseScale(scale) }));
    },
    list: ({ db, project, query }) => listEpisodes(db, project, query),
    facets: ({ db, project }) => countEpisodes(db, project),
    overlay: ({ db, project, query }) => analyseEpisodes(db, project, query),
    trend: ({ db, project, query }) => computeTrend(db, project, query),
    seed: ({ workspace, project, query }) => seedFromEpisodes(workspace, project, query),
    seedWithModel: ({ workspace, project, body, context }) =>
      seedWithModel(workspace, project, body, context.req.raw.signal),
    async export({ db, project, query, context }) {
      const lines = ReadableStream.from(await exportEpisodes(db, project, query));
      return sendDownload(context, `${project}-episodes.jsonl`, trajectoriesApi.export.produces, lines);
    },
    otlp: async ({ workspace, context }) =>
      (await loadReceiver()).receiveOtlp(workspace, context.env.incoming, 'traces'),
    otlpLogs: async ({ workspace, context }) =>
      (await loadReceiver()).receiveOtlp(workspace, context.env.incoming, 'logs'),
  }),
  ...defineRoutes(callPatternsApi, {
    matches: ({ db, project, query }) => findPatternMatches(db, project, query.pattern),
  }),
];
