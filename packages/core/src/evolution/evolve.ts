import { UserError } from '../errors.ts';
import { scoreBaseline } from './baseline.ts';
import { examineProposal } from './examine.ts';
import type { Decision, Episode, Plan, Ports, ReviewStage, RoundContext } from './ports.ts';
import { checkSafety } from './safety.ts';
import { screenCandidate } from './screen.ts';
import { runTrainingBatch } from './training.ts';
import type { Scored } from './trials.ts';
import { validateCandidate } from './validate.ts';

/** Rolls out, proposes, checks, gates and remembers, until no round is left or a candidate waits for a reviewer. */
export async function evolve(plan: Plan, ports: Ports): Promise<'finished' | ReviewStage> {
  for (let round = await ports.openNextRound(); round; round = await ports.openNextRound()) {
    const decision = await runRound({ round, plan, ports });
    if (decision === 'review') return 'review';
    if ((await round.decide(decision)) === 'approval') return 'approval';
  }
  return 'finished';
}

async function runRound(context: RoundContext): Promise<Decision | 'review'> {
  const { round, plan, ports } = context;
  const { retained, policy, memory, accepted } = round;
  const baseline = plan.rule ? await scoreBaseline(context) : [];

  let proposal = round.proposal;
  let training: Scored<Episode>[] | undefined;
  if (!proposal) {
    training = await runTrainingBatch(context);
    const episodes = training.flatMap((result) =>
      result.score === null
        ? []
        : { ...result.getTrajectory(), id: result.id, expected: result.task.expected },
    );
    if (episodes.length === 0) {
      const failure = training[0]?.failure ?? '';
      // Without a baseline, nothing shows that the agent works at all.
      if (!plan.rule) throw new UserError('unavailable', `No training episode could be scored. ${failure}`);
      return {
        verdict: 'inconclusive',
        reason: { code: 'training-unscored', failure },
      };
    }
    await round.enterStage('propose', 0);
    const { description, tools } = plan;
    proposal = await ports.propose({
      description,
      tools,
      graph: retained,
      policy,
      episodes,
      memory,
      accepted,
    });
  }

  const examined = examineProposal(proposal, { graph: retained, policy, memory }, plan.tasks.train);
  await round.recordProposal(examined);
  if (examined.rejection) return examined.rejection;
  const candidate = examined.graph;
  const earlier = round.findEarlierRejection();
  if (earlier) return { verdict: 'duplicate', reason: { code: 'duplicate', ...earlier } };

  if (plan.heuristics.includes('screening') && !round.isCleared()) {
    // After an interruption the batch is stored, so this only reads it.
    training ??= await runTrainingBatch(context);
    const rationale = proposal.edits?.rationale ?? '';
    const rejection = await screenCandidate(candidate, rationale, training, context);
    if (rejection) return rejection;
  }

  let decision: Decision = { verdict: 'accepted', reason: { code: 'ungated' } };
  if (plan.rule) {
    if (round.needsReview()) return 'review';
    decision = await validateCandidate(candidate, baseline, plan.rule, context);
  }
  if (decision.verdict !== 'accepted' || plan.tasks.safety.length === 0) return decision;

  return { ...decision, ...(await checkSafety(candidate, context)) };
}
