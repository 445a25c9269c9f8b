import type { Trajectory } from '@procgraph/core';
import type { JsonObject } from './values.ts';

export const TRAJECTORY_FORMATS = [
  'openai-chat',
  'openai-responses',
  'anthropic-messages',
  'vercel-ai-sdk',
  'gemini',
  'bedrock-converse',
  'pydantic-ai',
  'sharegpt',
  'llama-factory',
  'tau-bench',
  'tau2-bench',
  'inspect',
  'claude-code',
  'codex-cli',
  'gemini-cli',
  'swe-agent',
  'mini-swe-agent',
  'openhands',
  'google-adk',
  'smolagents',
  'react',
  'atif',
  'otlp-genai',
  'otlp-openinference',
  'jaeger',
  'langfuse',
  'langsmith',
  'procgraph',
] as const;

export const KNOWN_FORMATS = `Known formats: ${TRAJECTORY_FORMATS.join(', ')}.`;

export type TrajectoryFormat = (typeof TRAJECTORY_FORMATS)[number];

export interface ReadEpisode {
  format: TrajectoryFormat;
  trajectory: Trajectory;
  /** The number that its score was scaled from, if any was. */
  reward?: number;
  /** One singular noun phrase for each part of the source that is missing from `trajectory`. */
  unread?: string[];
}

/** An episode as parsed: not yet masked, and with its reward on the source's scale. */
export interface RawEpisode extends Omit<ReadEpisode, 'reward'> {
  reward?: unknown;
}

/** A format in which one record is one episode. */
export interface RecordReader {
  recognises(record: JsonObject): boolean;
  read(record: JsonObject): RawEpisode;
}

/** A format that spreads an episode over many records, in any order. */
export interface FragmentReader<Fragment = unknown> {
  recognises(record: JsonObject): boolean;
  /** Splits a record into fragments, each with the id of its episode. */
  split(record: JsonObject): [episode: string, fragment: Fragment][];
  assemble(fragments: Fragment[], episode: string): RawEpisode;
}

/** A format in which an episode is a list of items: a JSON array, or the lines of a JSON Lines file. */
export interface ListReader {
  recognises(item: JsonObject): boolean;
  /** Whether a line belongs to a list that this reader has begun, although it could not begin one. */
  continues?(line: JsonObject): boolean;
  /** Splits the items into episodes. By default they are one. */
  group?(items: JsonObject[]): JsonObject[][];
  read(items: JsonObject[]): RawEpisode;
}
