import {
  applyEdits,
  type Change,
  diffGraphs,
  filterErrors,
  type Graph,
  type Problem,
} from '../graph/index.ts';
import type { Task } from '../trajectory/index.ts';
import { type Flag, flagChanges } from './flags.ts';
import type { Decision } from './ports.ts';
import type { Proposal, RefinerInput } from './refiner.ts';

/** A proposal after the static checks. `problems` includes those of its graph. */
export type ExaminedProposal = Proposal & { changes: Change[]; flags: Flag[] } & (
    | { rejection: null; graph: Graph }
    // Invalid or unchanged, so it is not run. `graph` is null if the refiner's reply could not be parsed.
    | { rejection: Decision; graph: Graph | null }
  );

const UNCHANGED: Decision = { verdict: 'duplicate', reason: { code: 'unchanged' } };

/** Applies, checks and flags a proposal, whether a refiner, an author or a reviewer wrote it. */
export function examineProposal(
  proposal: Proposal,
  { graph: retained, policy, memory }: Pick<RefinerInput, 'graph' | 'policy' | 'memory'>,
  training: readonly Task[],
): ExaminedProposal {
  if (!proposal.edits)
    return {
      ...proposal,
      graph: null,
      changes: [],
      flags: [],
      rejection: createInvalidDecision(proposal.problems),
    };
  const { ok, graph, problems } = applyEdits(retained, proposal.edits, policy);
  const changes = diffGraphs(retained, graph);
  const flags = flagChanges(retained, changes, training, memory);
  const examined = { ...proposal, problems, graph, changes, flags };
  if (!ok) return { ...examined, rejection: createInvalidDecision(problems) };
  return changes.length === 0 ? { ...examined, rejection: UNCHANGED } : { ...examined, rejection: null };
}

export function createInvalidDecision(problems: readonly Problem[]): Decision {
  const messages = filterErrors(problems).map(({ message }) => message);
  return { verdict: 'invalid', reason: { code: 'invalid', problems: messages } };
}
