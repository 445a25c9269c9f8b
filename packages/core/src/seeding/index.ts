export * from './citations.ts';
export type { EpisodeRoute, SampledEpisode } from './episodes/recorded-calls.ts';
export * from './episodes/seed-graph.ts';
export * from './fix-entry.ts';
export * from './from-tools.ts';
export * from './model/from-document.ts';
export * from './model/write-edge-texts.ts';
export * from './templates/index.ts';
