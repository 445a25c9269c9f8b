import { randomBytes } from 'node:crypto';
import type { ServedGuidance } from '@procgraph/api';
import {
  addUsage,
  type Graph,
  type Guidance,
  type GuidanceMode,
  generateGuidance,
  NO_USAGE,
  type Step,
  type Tool,
  type Usage,
  UserError,
} from '@procgraph/core';
import type { Model } from '../../../platform/config/find-model.ts';
import type { Redact } from '../../../platform/config/redact.ts';
import type { Db } from '../../../platform/db/database.ts';
import { computeDigest } from '../../../platform/hash.ts';
import type { Meter } from '../../../platform/models/meter.ts';
import { createTextGenerator } from '../../../platform/models/text-generator.ts';
import { getProject } from '../../projects/index.ts';
import type { AgentContext, EpisodeChange } from '../queries/episodes.ts';
import { setMetadataFlag } from '../queries/live-episodes.ts';
import type { ArmAssignment } from './assign-arm.ts';
import { EpisodeWriter } from './episode-writer.ts';
import { Transcript } from './transcript.ts';

const MAX_STEP_COUNT = 100_000;

export interface EpisodeOptions {
  db: Db;
  /** The id of the episode's row, or a function that inserts the row and returns its id. */
  id: number | (() => number);
  project: string;
  task: string;
  /** Pinned for the lifetime of the episode. */
  graph: Graph;
  version: number | null;
  mode: GuidanceMode;
  /** Set if it belongs to a rollout. */
  assignment?: ArmAssignment;
  guide: Model | null;
  meter: Meter;
  redact: Redact;
  steps?: Step[];
  /** The tools that have been recorded for it. */
  tools?: Tool[] | null;
  /** Set inside a run, where a failure of guidance leaves the episode unscored. */
  run?: {
    model: Model | null;
    signal: AbortSignal;
    fail(cause: Error): void;
    onGuidance?(guidance: Guidance): void;
  };
}

type EpisodeResultChange = Pick<EpisodeChange, 'status' | 'score' | 'output' | 'feedback' | 'failure'>;

/** An episode in progress. It records steps and serves guidance for every kind of agent. */
export class OpenEpisode {
  readonly options: EpisodeOptions;
  readonly steps: Step[];
  readonly transcript: Transcript = new Transcript(this);
  /**
   * Failure causes of unanswered proxied requests, by request key. In a run, any entry leaves the episode
   * unscored.
   */
  readonly unanswered = new Map<string, string>();
  readonly writer: EpisodeWriter;
  /** A secret that opens the episode, once this process has issued or received one. */
  secret: string | undefined;
  /** True once its earlier secrets have been revoked. */
  isReissued = false;
  #toolNames: readonly string[];
  #reportedUsage = NO_USAGE;
  #guidance: Promise<Guidance> | null = null;
  #servedGuidance: Guidance | undefined;

  constructor(options: EpisodeOptions) {
    const { db, id, run } = options;
    this.options = options;
    this.steps = options.steps ?? [];
    this.#toolNames =
      options.tools?.map(({ name }) => name) ?? getProject(db, options.project).policy.tools ?? [];
    const getUsage = (): Usage => this.usage;
    this.writer = new EpisodeWriter({ db, row: id, steps: this.steps, getUsage, runSignal: run?.signal });
  }

  get usage(): Usage {
    return addUsage(this.options.meter.getUsage(), this.#reportedUsage);
  }

  /** Returns the guidance for the next decision. It is generated once per decision. */
  async getGuidance(): Promise<ServedGuidance> {
    const { graph, mode, task, guide, meter, run, version } = this.options;
    const generateText = guide ? createTextGenerator(guide, { meter, signal: run?.signal }) : undefined;
    this.#guidance ??= generateGuidance(
      { graph, mode, task, steps: this.steps, toolNames: this.#toolNames },
      generateText,
    );
    const pending = this.#guidance;
    const guidance = await pending;
    if (run && guidance.failure) {
      const failure = new UserError('unavailable', `Guidance failed. ${guidance.failure}`);
      run.fail(failure);
      throw failure;
    }
    if (pending === this.#guidance) this.#servedGuidance = guidance;
    run?.onGuidance?.(guidance);
    return { ...guidance, version };
  }

  /** Replaces the steps from index `from` on. The first new step gets the guidance that was last served. */
  recordSteps(steps: readonly Step[], from: number = this.steps.length): void {
    if (from + steps.length > MAX_STEP_COUNT) {
      throw new UserError(
        'too-large',
        `An episode may have up to ${MAX_STEP_COUNT.toLocaleString('en-US')} steps.`,
      );
    }
    const previousCount = this.steps.length;
    const replaced = this.steps.splice(from);
    for (const [offset, step] of steps.entries()) {
      const earlier = replaced[offset];
      const servedGuidance =
        from + offset === previousCount && !step.parallel ? this.#servedGuidance : undefined;
      this.steps.push(
        this.#redactStep({
          guidance: earlier?.guidance ?? servedGuidance,
          usage: earlier?.usage,
          ...step,
        }),
      );
    }
    this.#markChanged(from);
  }

  /** Sets the observation and error of earlier steps, by index. */
  recordOutcomes(outcomes: ReadonlyMap<number, Pick<Step, 'observation' | 'error'>>): void {
    let from = this.steps.length;
    for (const [index, { observation, error }] of outcomes) {
      const step = this.steps[index];
      if (!step || (observation === null && error === null)) continue;
      const observed = this.#redactStep({ ...step, observation, error });
      if (observed.observation === step.observation && observed.error === step.error) continue;
      this.steps[index] = observed;
      from = Math.min(from, index);
    }
    if (from < this.steps.length) this.#markChanged(from);
  }

  /** Adds tokens that the agent used outside the proxy. */
  addUsage(usage: Usage): void {
    this.#reportedUsage = addUsage(this.#reportedUsage, usage);
  }

  recordAgentContext({ model, systemPrompt, tools }: AgentContext): void {
    const { redact } = this.options;
    if (tools) this.#toolNames = tools.map(({ name }) => name);
    const redactValue = (_key: string, value: unknown): unknown =>
      typeof value === 'string' ? redact(value) : value;
    this.writer.queueFields({
      model,
      systemPrompt: systemPrompt && redact(systemPrompt),
      tools: tools && JSON.parse(JSON.stringify(tools, redactValue)),
    });
  }

  recordMetadataFlag(name: string): void {
    this.writer.queueWrite(name, (id) => setMetadataFlag(this.options.db, id, name));
  }

  recordResult({ status, score, output, feedback, failure }: EpisodeResultChange): void {
    const { redact } = this.options;
    this.writer.queueFields({
      status,
      score,
      output: output && redact(output),
      feedback: feedback && redact(feedback),
      failure: failure && redact(failure),
    });
  }

  /** Stores the result of a run's episode, in the caller's transaction. */
  finish(result: Omit<EpisodeResultChange, 'status'>): void {
    this.recordResult({ ...result, status: result.failure ? 'failed' : 'finished' });
    this.writer.writeResult();
  }

  #markChanged(from: number): void {
    this.#guidance = null;
    this.#servedGuidance = undefined;
    this.writer.queueSteps(from);
  }

  #redactStep(step: Step): Step {
    const { redact } = this.options;
    const { input, observation, error, thought } = step;
    return {
      ...step,
      input: redact(input),
      observation: observation && redact(observation),
      error: error && redact(error),
      thought: thought && redact(thought),
    };
  }
}

/** Only the digest is stored, so a copy of the database grants access to no episode. */
export function createSecret(): { secret: string; secretKey: string } {
  const secret = randomBytes(24).toString('base64url');
  return { secret, secretKey: computeDigest(secret) };
}

export function getEpisodeUrl(origin: string, secret: string): string {
  return `${origin}/episodes/${secret}`;
}
