import { describe, expect, it } from 'vitest';
import { createSeededRandom } from '../random.ts';
import { buildChainGraph } from '../testing/index.ts';
import { scoreBaseline } from './baseline.ts';
import { formatCandidateReason } from './reason.ts';
import { validateCandidate } from './validate.ts';

const [RETAINED, CANDIDATE] = [buildChainGraph('Start End'), buildChainGraph('Start a End')];
const TASKS = Array.from({ length: 20 }, (_, n) => ({ id: `t${n}`, input: n, split: 'validation', n }));

/** `getScore` takes whether the graph is the candidate, and the task's number. */
async function runGate(getScore, { earlierPairs = [], ...options } = {}) {
  const defaults = { rule: 'confirmed', trials: 1, seed: 1, concurrency: 1, stopEarly: true };
  const plan = { ...defaults, tasks: { validation: TASKS }, ...options };
  const round = { retained: RETAINED, earlierPairs, enterStage() {}, recordBaseline() {} };
  let episodeCount = 0;
  const ports = {
    async runEpisode(graph, { task }) {
      episodeCount++;
      return { score: getScore(graph === CANDIDATE, task.n), failure: null };
    },
  };
  const context = { round, plan, ports };
  const decision = await validateCandidate(CANDIDATE, await scoreBaseline(context), plan.rule, context);
  return { ...decision, episodeCount };
}

describe('the confirmed rule, in a seeded simulation with 20 pass/fail tasks', () => {
  const RUN_COUNT = 600;
  /** Each task's probability of success under the retained graph. Episodes are independent, the worst case. */
  const SCENARIOS = {
    'every task at 50%': () => 0.5,
    'every task at 80%': () => 0.8,
    'tasks from 10% to 90%': (n) => 0.1 + (0.8 * n) / 19,
  };

  async function simulateAcceptanceRate(name, difference, rule) {
    const random = createSeededRandom(`${name} ${difference}`);
    const getScore = (isCandidate, n) =>
      Number(random() < SCENARIOS[name](n) + (isCandidate ? difference : 0));
    let acceptedCount = 0;
    for (let run = 0; run < RUN_COUNT; run++)
      acceptedCount += Number((await runGate(getScore, { rule })).verdict === 'accepted');
    return acceptedCount / RUN_COUNT;
  }

  it.each(Object.keys(SCENARIOS))(
    'accepts at most 1 in 10 candidates that are 10 points worse, and at least 7 in 10 that are 10 better: %s',
    async (name) => {
      const [worse, better, worseUnderPaper] = [
        await simulateAcceptanceRate(name, -0.1, 'confirmed'),
        await simulateAcceptanceRate(name, 0.1, 'confirmed'),
        await simulateAcceptanceRate(name, -0.1, 'paper'),
      ];
      expect(worse).toBeLessThanOrEqual(0.1);
      expect(better).toBeGreaterThanOrEqual(0.7);
      expect(worseUnderPaper).toBeGreaterThan(0.2);
    },
    60_000,
  );
});

describe('confirmation trials', () => {
  const scoreAsTie = (_, n) => n % 2;

  it.each([
    ['under the paper rule', scoreAsTie, { rule: 'paper' }],
    ['for an agent that is declared deterministic', scoreAsTie, { deterministic: true }],
    ['after a clear gain', (isCandidate) => Number(isCandidate), {}],
  ])('are not run %s', async (_, getScore, options) => {
    expect(await runGate(getScore, options)).toMatchObject({ verdict: 'accepted', episodeCount: 40 });
  });

  it('stop once a repeat changes no score, and are not run for later candidates', async () => {
    const first = await runGate(scoreAsTie);
    expect(first.episodeCount).toBe(80);
    expect(formatCandidateReason(first.reason)).toMatch(/^Accepted on a tie at 50% over 2 trials; 20 tasks/);
    expect((await runGate(scoreAsTie, { earlierPairs: [first.pairs] })).episodeCount).toBe(40);
  });

  it('are still run for later candidates if every repeated episode had failed', async () => {
    const { pairs } = await runGate(() => 0);
    expect((await runGate(scoreAsTie, { earlierPairs: [pairs] })).episodeCount).toBe(80);
  });

  it('reject a candidate whose first trials were lucky', async () => {
    let candidateEpisodeCount = 0;
    const getScore = (isCandidate, n) => (isCandidate && ++candidateEpisodeCount > 20 ? 0 : n % 2);
    expect(await runGate(getScore)).toMatchObject({
      verdict: 'rejected',
      comparison: { retained: 0.5, low: 0.25 },
    });
  });
});
