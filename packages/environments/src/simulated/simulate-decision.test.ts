import { expect, it } from 'vitest';
import { cfo } from '../cfo/cfo.ts';
import { qa } from '../qa/qa.ts';
import { travel } from '../travel/travel.ts';
import { simulateDecision } from './simulate-decision.ts';

const createStep = (action, observation) => ({ action, input: '{}', observation, error: null });
const quoted = {
  ...travel,
  opening: 'How much is the cheapest flight from Oslo to Lima?',
  steps: [
    createStep('search_flights', 'PG2 $250, PG1 $190.'),
    createStep('get_fare', 'PG1 costs $220 in total.'),
  ],
};
const sampleDecisions = (view, guidance) =>
  Array.from({ length: 400 }, (_, seed) => simulateDecision({ ...view, guidance, seed }));
const getActionShare = (view, guidance, action) =>
  sampleDecisions(view, guidance).filter((decision) => decision.action === action).length / 400;

it('the same view gives the same decision', () => {
  expect(sampleDecisions(quoted, '')).toEqual(
    sampleDecisions(structuredClone({ ...quoted, open: null }), ''),
  );
});

it('unguided, it mostly quotes the fare it saw, and sometimes books unasked', () => {
  expect(sampleDecisions(quoted, '')).toContainEqual({
    action: 'respond',
    input: 'PG1 costs $220 in total.',
  });
  expect(getActionShare(quoted, '', 'sign_in')).toBeGreaterThan(0.15);
  expect(getActionShare(quoted, '', 'sign_in')).toBeLessThan(0.35);
});

it('follows bad advice as well as good, and neither always', () => {
  const [bad, good] = [
    getActionShare(quoted, 'Sign in.', 'sign_in'),
    getActionShare(quoted, 'Reply.', 'respond'),
  ];
  for (const followed of [bad, good]) {
    expect(followed).toBeGreaterThan(0.7);
    expect(followed).toBeLessThan(1);
  }
});

it('shares its luck across guidance: advice for an action changes a decision only into that action', () => {
  const [plain, advised] = [sampleDecisions(quoted, ''), sampleDecisions(quoted, 'Sign in.')];
  const changed = advised.filter(({ action }, seed) => action !== plain[seed].action);
  expect(new Set(changed.map(({ action }) => action))).toEqual(new Set(['sign_in']));
});

it('as a CFO, it asks for money once it sees a short runway, and for the cap if it has looked', () => {
  const createMonthInput = (...steps) => ({ ...cfo, opening: 'It is month 9 of 48.', steps });
  const lowRunwayInput = createMonthInput(
    createStep('forecast', 'Runway: 3 months.'),
    createStep('check_market', 'Funding cap: $900k.'),
  );
  expect(
    getActionShare(createMonthInput(createStep('forecast', 'Runway: 30 months.')), '', 'request_funding'),
  ).toBeLessThan(0.1);
  expect(getActionShare(lowRunwayInput, '', 'request_funding')).toBeGreaterThan(0.6);
  expect(sampleDecisions(lowRunwayInput, '')).toContainEqual({
    action: 'request_funding',
    input: { amount: 900 },
  });
});

it('rejects tools that it has no habits for', () => {
  expect(() => simulateDecision({ ...qa, opening: 'Who?', steps: [], guidance: '', seed: 1 })).toThrow(
    'travel and cfo only',
  );
});
