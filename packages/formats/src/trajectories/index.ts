export { type ReadEpisode, TRAJECTORY_FORMATS, type TrajectoryFormat } from './format.ts';
export { maskSecrets } from './mask.ts';
export { decodeOtlp, decodeOtlpLogs } from './otlp/decode.ts';
export type { Span } from './otlp/span.ts';
export { buildEpisodeFromSpans } from './otlp/trace.ts';
export {
  EmptyFileError,
  type ReadOptions,
  type ReadResult,
  readTrajectories,
} from './reading/read-trajectories.ts';
export { writeTrajectory } from './records/procgraph.ts';
export { MASK } from './secrets/rules.ts';
