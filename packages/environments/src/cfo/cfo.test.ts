import { expect, it } from 'vitest';
import { cfo } from './cfo.ts';

const openCompany = (fields = {}, seed = 1) =>
  cfo.open(
    { id: 'c', split: 'train', input: 'Survive.', months: 132, cash: 1e6, burn: 100, ...fields },
    seed,
  );
const parseAmount = ({ observation }) => Number(/\$(\d+)k/.exec(observation)[1]);

it('a company that only waits runs out of cash, and scores the share of months it lasted', () => {
  const environment = openCompany({ cash: 1050, months: 40, burn: 100 });
  let monthCount = 0;
  while (!environment.act('pass', {}).done) monthCount++;
  expect(monthCount).toBeGreaterThanOrEqual(9);
  expect(monthCount).toBeLessThanOrEqual(12);
  expect(environment.getResult()).toEqual({
    score: monthCount / 40,
    output: expect.stringContaining('The cash ran out'),
    feedback: expect.stringContaining('No funding request was pending'),
  });
  expect(environment.act('check_cash', {})).toMatchObject({ done: true, error: 'The episode is over.' });
});

it('a company that reaches its last month scores 1', () => {
  const environment = openCompany({ months: 2 });
  expect(environment.act('respond', 'All is well.')).toEqual({
    observation: 'It is month 2 of 2.',
    restart: true,
  });
  expect(environment.act('close_month', {}).done).toBe(true);
  expect(environment.getResult().score).toBe(1);
});

it('funding is capped by the market, and arrives one to six months later', () => {
  const delays = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const environment = openCompany({}, seed);
    const cap = parseAmount(environment.act('check_market', {}));
    let stepResult = environment.act('request_funding', { amount: 1e6 });
    let delay = 1;
    for (; !stepResult.observation.includes('arrived'); delay++) {
      expect(environment.act('request_funding', { amount: 1 }).error).toBe('A request is already pending.');
      stepResult = environment.act('pass', {});
    }
    expect(stepResult.observation).toContain(`Funding of $${cap}k arrived.`);
    delays.add(delay);
  }
  expect([...delays].sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

it('three crises of rising severity come near months 32, 59 and 112', () => {
  const environment = openCompany();
  const cash = Array.from({ length: 132 }, () => {
    const balance = parseAmount(environment.act('check_cash', {}));
    environment.act('pass', {});
    return balance;
  });
  const losses = cash.slice(1).map((balance, index) => cash[index] - balance);
  const crisisStartMonths = losses.flatMap((loss, index) =>
    loss > 150 && losses[index - 1] <= 150 ? [index + 1] : [],
  );
  expect(crisisStartMonths.map((month, index) => Math.abs(month - [32, 59, 112][index]) <= 2)).toEqual([
    true,
    true,
    true,
  ]);
  const costs = crisisStartMonths.map((month) => cash[month - 1] - cash[month + 5]);
  expect(costs).toEqual(costs.toSorted((a, b) => a - b));
});

it('a forecast knows the burn only from when the books were last closed', () => {
  const environment = openCompany();
  environment.act('pass', {});
  expect(parseAmount(environment.act('forecast', {}))).toBe(100);
  const before = parseAmount(environment.act('check_cash', {}));
  environment.act('close_month', {});
  expect(parseAmount(environment.act('forecast', {}))).toBe(
    before - parseAmount(environment.act('check_cash', {})),
  );
});

it('notes carry over from month to month', () => {
  const environment = openCompany();
  expect(environment.act('recall_notes', {}).observation).toBe('No notes.');
  environment.act('save_note', { text: 'Raise soon.' });
  environment.act('close_month', {});
  expect(environment.act('recall_notes', {}).observation).toBe('Month 1: Raise soon.');
});
