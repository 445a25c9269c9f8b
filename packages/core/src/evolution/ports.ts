import type { Graph } from '../graph/graph.ts';
import type { Policy } from '../graph/policy.ts';
import type { Split, Task, Tool } from '../trajectory/task.ts';
import type { Trajectory } from '../trajectory/trajectory.ts';
import type { Baseline } from './baseline.ts';
import type { Comparison, Pair } from './comparison.ts';
import type { ExaminedProposal } from './examine.ts';
import type { GateRule } from './gate.ts';
import type { Heuristic } from './heuristics.ts';
import type { CandidateReason } from './reason.ts';
import type { AcceptedProposal, Proposal, Refiner, RejectedProposal } from './refiner.ts';
import type { Outcome, Trial } from './trials.ts';
import type { Verdict } from './verdict.ts';

type Awaitable<Value> = Value | Promise<Value>;

export const STAGES = ['baseline', 'rollout', 'propose', 'screen', 'validate', 'confirm', 'safety'] as const;
export type Stage = (typeof STAGES)[number];

/** Where a candidate waits for a reviewer: before the gate, or after passing it. */
export type ReviewStage = 'review' | 'approval';

export interface Plan {
  description: string;
  tools: readonly Tool[];
  tasks: Record<Split, readonly Task[]>;
  batch: number;
  trials: number;
  seed: number;
  concurrency: number;
  /** Null adopts any valid and safe candidate unvalidated, as the paper's one-update forms do. */
  rule: GateRule | null;
  stopEarly: boolean;
  heuristics: readonly Heuristic[];
  /** Whether repeating a trial is known to give the same score. */
  deterministic: boolean;
}

export interface Decision {
  verdict: Verdict;
  reason: CandidateReason;
  comparison?: Comparison;
  pairs?: Pair[];
  safetyPairs?: Pair[];
}

/** The record of one round. It may have been begun before an interruption. */
export interface Round {
  number: number;
  retained: Graph;
  policy: Policy;
  memory: readonly RejectedProposal[];
  accepted: readonly AcceptedProposal[];
  /** The validation pairs of each of this run's latest candidates. */
  earlierPairs: readonly (readonly Pair[])[];
  /** The scored training episodes of the run's previous round. */
  previousTraining: readonly { taskId: string; score: number }[];
  /** Set if it was made before an interruption, or by a person. */
  proposal: Proposal | null;
  /** Finds an earlier rejection of the recorded proposal's graph that still applies. */
  findEarlierRejection(): { candidate: number; verdict: Verdict } | null;
  /** Whether a person has sent the candidate to the gate. */
  isCleared(): boolean;
  /** Whether a reviewer must see the candidate before the gate. */
  needsReview(): boolean;
  enterStage(stage: Stage, episodeCount: number): Awaitable<void>;
  recordBaseline(baseline: Baseline): Awaitable<void>;
  recordProposal(examined: ExaminedProposal): Awaitable<void>;
  /** Returns `approval` if the candidate passed and must wait for a reviewer. */
  decide(decision: Decision): Awaitable<'decided' | 'approval'>;
}

export interface Episode extends Outcome {
  id?: number;
  getTrajectory(): Trajectory;
}

export interface Ports {
  /** The next undecided round, or null when there is none. */
  openNextRound(): Awaitable<Round | null>;
  /** Returns the stored result if the trial already has a score, which makes a run resumable. */
  runEpisode(graph: Graph, trial: Trial, isNeeded?: () => boolean): Promise<Episode>;
  propose: Refiner;
}

/** What each step of a round works with. */
export interface RoundContext {
  round: Round;
  plan: Plan;
  ports: Ports;
}
