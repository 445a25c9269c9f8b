export * from './align.ts';
export * from './contrast.ts';
export * from './explain-location.ts';
export * from './overlay.ts';
export * from './ranking.ts';
export * from './repeated-tasks.ts';
export * from './replay.ts';
export type { ScoredSteps, Traffic } from './traffic.ts';
export * from './transitions.ts';
