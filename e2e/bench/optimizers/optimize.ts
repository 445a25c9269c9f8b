import { isDeepStrictEqual } from 'node:util';
import { type Artifact, type Conditions, openTestbed, type Testbed } from './testbed.ts';

export interface Optimizer {
  /** Resolves if the optimizer ends by itself. `signal` aborts when the token budget is spent. */
  run(testbed: Testbed, signal: AbortSignal): Promise<void>;
  /** What the optimizer would return if it were stopped now. Null until that differs from the agent as it is. */
  getBest(testbed: Testbed): Promise<Artifact | null>;
}

export interface Checkpoint {
  /** Spent when `artifact` became the optimizer's best. */
  tokens: number;
  artifact: Artifact;
}

/** Runs an optimizer until it ends or has spent the budget, and returns each result that it reached. */
export async function runOptimizer(optimizer: Optimizer, conditions: Conditions): Promise<Checkpoint[]> {
  const checkpoints: Checkpoint[] = [];
  const budget = new AbortController();

  async function recordBest(): Promise<void> {
    const tokens = testbed.gateway.getSpentTokens();
    const artifact = await optimizer.getBest(testbed);
    if (artifact && !isDeepStrictEqual(artifact, checkpoints.at(-1)?.artifact)) {
      checkpoints.push({ tokens, artifact });
    }
    if (tokens >= conditions.tokenBudget) budget.abort();
  }

  await using testbed = await openTestbed(conditions, async () => {
    await recordBest();
    budget.signal.throwIfAborted();
  });
  try {
    await optimizer.run(testbed, budget.signal);
    await recordBest();
  } catch (error) {
    if (!budget.signal.aborted) throw error;
  }
  return checkpoints;
}
