import type { Task, Tool } from '@procgraph/core';

/** Tools that an agent calls, and the scoring of what it did. */
export interface Environment {
  name: string;
  /** The agent's system prompt. */
  instructions: string;
  /** Built on access, so that loading the environments stays fast. */
  readonly tools: readonly Tool[];
  /** Steps after which the episode is scored as it stands. */
  maxSteps: number;
  /** The same task and seed always give the same session. */
  open(task: Task, seed: number): EnvironmentSession;
}

export interface EnvironmentSession {
  /** The first user message. */
  opening: string;
  /** Takes a tool's name and arguments, or `respond` and the reply's text. Bad input is an `error`, never a throw. */
  act(action: string, input: unknown): StepResult;
  /** `feedback` says why the score is below 1. */
  getResult(): { score: number; output: string; feedback?: string };
}

export interface StepResult {
  observation: string;
  error?: string;
  done?: boolean;
  /** The agent forgets the conversation, and starts a new one with `observation` as its first message. */
  restart?: boolean;
}
