import type { EditSet } from '../graph/edits.ts';
import type { Graph } from '../graph/graph.ts';
import type { Policy } from '../graph/policy.ts';
import type { Problem } from '../graph/problem.ts';
import type { Tool } from '../trajectory/task.ts';
import type { Trajectory } from '../trajectory/trajectory.ts';
import type { Verdict } from './verdict.ts';

/** An entry of the rejection memory. */
export interface RejectedProposal {
  edits: EditSet;
  verdict: Verdict;
  /** Aggregate scores, check problems or a reviewer's comment; never a held-out task. */
  reason: string;
}

/** An edit set that the gate accepted, with the validation means before and after it. */
export interface AcceptedProposal {
  edits: EditSet;
  previousScore: number | null;
  score: number | null;
}

export interface TrainingEpisode extends Trajectory {
  /** The stored episode's id, by which a rationale cites it. */
  id?: number;
  /** The task's `expected` field. */
  expected?: unknown;
}

/** The refiner's whole input. It contains no validation, test or safety task. */
export interface RefinerInput {
  description: string;
  tools: readonly Tool[];
  graph: Graph;
  policy: Policy;
  /** Scored training episodes. */
  episodes: readonly TrainingEpisode[];
  /** Oldest first. */
  memory: readonly RejectedProposal[];
  /** The edits that led to `graph`, oldest first. */
  accepted?: readonly AcceptedProposal[];
}

export interface Exchange {
  prompt: string;
  reply: string;
}

export interface Proposal {
  /** Null when the refiner's reply could not be read; `problems` then says why. */
  edits: EditSet | null;
  problems: Problem[];
  /** The exact prompts and replies, when a model was asked. */
  exchanges: Exchange[];
}

export type Refiner = (input: RefinerInput) => Promise<Proposal>;
