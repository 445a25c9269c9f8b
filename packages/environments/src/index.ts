import { cfo } from './cfo/cfo.ts';
import { cfoExample } from './cfo/example.ts';
import type { Environment } from './environment.ts';
import type { Example } from './example.ts';
import { qa } from './qa/qa.ts';
import { travelExample } from './travel/example.ts';
import { travel } from './travel/travel.ts';

export type { StepResult } from './environment.ts';
export type { Example } from './example.ts';
export { computeWordF1 } from './qa/word-f1.ts';
export type { AgentInput } from './simulated/agent-input.ts';
export { simulateDecision } from './simulated/simulate-decision.ts';

export const ENVIRONMENTS: ReadonlyMap<string, Environment> = new Map(
  [travel, cfo, qa].map((environment) => [environment.name, environment]),
);

export const EXAMPLES: readonly Example[] = [travelExample, cfoExample];
