import type { Task, Tool } from '@procgraph/core';
import type { Model } from '../../platform/config/find-model.ts';
import type { Meter } from '../../platform/models/meter.ts';
import type { Host } from '../../platform/workspace.ts';
import type { createSecret, OpenEpisode } from '../episodes/index.ts';

export type EpisodeSecret = ReturnType<typeof createSecret>;

/** One attempt at one task. */
export interface Attempt {
  task: Task;
  seed: number;
  /** For an agent in this process; others call `openEpisodeUrl()`. */
  episode: Pick<OpenEpisode, 'getGuidance' | 'recordSteps' | 'recordAgentContext' | 'unanswered'>;
  /** With `alias`, returns a second URL that also leads to this episode until it ends. */
  openEpisodeUrl(alias?: EpisodeSecret): Promise<string>;
  host: Host;
  /** Null outside a run. */
  runId: number | null;
  meter: Meter;
  /** Aborts on a timeout, or when the run stops. */
  signal: AbortSignal;
}

export interface Grade {
  /** From 0 to 1. */
  score: number;
  /** The reason for the score. */
  feedback?: string;
}

export interface AgentResult extends Grade {
  output: string;
}

/** A result as the agent reports it, before any scorer has run. */
export interface ReportedResult extends Omit<AgentResult, 'score'> {
  score?: number | null;
}

/** Implemented by each kind of agent. If `run` returns no score, a scorer grades its output. */
export interface AgentRunner {
  /** Throws, naming the cause, if the episode cannot be scored. */
  run(attempt: Attempt): Promise<ReportedResult>;
  /** Throws if no episode of `task` could be scored. It costs nothing, so it can be called before a run. */
  checkTask?(task: Task): void;
  /** The task description and tools for the refiner, if the agent can provide them. */
  describe?(): Promise<{ description: string; tools: readonly Tool[] }>;
}

export interface Agent extends AgentRunner {
  run(attempt: Attempt): Promise<AgentResult>;
  checkTask(task: Task): void;
  name: string;
  model: Model | null;
  judge: Model | null;
  simulated: boolean;
  /** The configuration that its scores depend on. */
  identity: unknown;
  version: string | number | undefined;
  /** Whether its config declares that repeating a trial gives the same score. */
  deterministic: boolean;
  timeoutSeconds: number;
  retries: number;
}
