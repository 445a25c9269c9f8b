import type { Variant } from '@procgraph/api';
import type { Graph, Trial } from '@procgraph/core';
import type { ResolvedSetup } from './setup.ts';

/** The graph that an episode runs under, with its version or candidate id. */
export interface GraphUnderTest {
  graph: Graph;
  version: number | null;
  candidate: number | null;
  /** Describes a graph that is neither, so that its episodes can be replayed on it. */
  variant?: Variant;
}

export interface Assignment {
  setup: ResolvedSetup;
  subject: GraphUnderTest;
  trial: Trial;
  /** Digest of everything that the score depends on. */
  trialKey: string;
  /** Episodes with the same scope may reuse each other's model replies. */
  replyScope: unknown;
  /** Counts from 0. */
  retry: number;
  /** False once the result cannot affect the verdict, e.g. after validation stops early. */
  isNeeded(): boolean;
}

export interface AttemptResult {
  /** Null if the episode has a score. */
  failure: string | null;
  /** Whether a retry might succeed. */
  retryable: boolean;
  /** Stores it as the trial's result. Either this or `discard` is called, in a transaction. */
  keep(): void;
  discard(): void;
}

/** Executes a run's episodes, in this process or on workers. */
export interface Dispatcher {
  /** Runs the agent once. Throws only if the run must stop or the episode is no longer needed. */
  attempt(assignment: Assignment): Promise<AttemptResult>;
  close(): Promise<void>;
}
