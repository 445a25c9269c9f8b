import type { Step, Tool } from '@procgraph/core';

/** Exactly what a model would see before a decision. */
export interface AgentInput {
  instructions: string;
  tools: readonly Pick<Tool, 'name'>[];
  /** The first user message of the current conversation. */
  opening: string;
  /** The steps of the current conversation. */
  steps: readonly Pick<Step, 'action' | 'input' | 'observation' | 'error'>[];
  guidance: string;
  seed: number;
}

export type UnguidedInput = Omit<AgentInput, 'guidance'>;

export interface Decision {
  action: string;
  /** A tool's arguments, or the text of a reply. */
  input: Record<string, unknown> | string;
}

/** A possible decision and its weight before guidance. */
export interface WeightedDecision extends Decision {
  weight: number;
}

/** The simulated agent's policy in one environment, independent of guidance. */
export interface SimulatedBehavior {
  /** The tool that identifies the environment. */
  tool: string;
  weighDecisions(agentInput: UnguidedInput): WeightedDecision[];
}

/** The result of the latest successful call of a tool; empty if there was none. */
export function getLatestResult({ steps }: Pick<AgentInput, 'steps'>, tool: string): string {
  return steps.findLast(({ action, error }) => action === tool && !error)?.observation ?? '';
}
