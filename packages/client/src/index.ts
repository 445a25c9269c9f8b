export { Episode, type StartOptions, startEpisode } from './episode.ts';
export { GraphGuide, type GraphOptions, loadGraph } from './graph-guide.ts';
export { type GuidanceMiddleware, guidanceMiddleware, type MiddlewareOptions } from './middleware.ts';
export { type CallOptions, ProcgraphError } from './request.ts';
export type { Guidance, Guide, StepReport, Tokens } from './types.ts';
