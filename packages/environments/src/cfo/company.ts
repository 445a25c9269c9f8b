import { createSeededRandom } from '@procgraph/core';
import { z } from 'zod';
import { sampleInteger } from '../sampling.ts';

/** Money is in thousands of dollars. */
export const cfoTaskSchema = z.object({
  input: z.string(),
  months: z.int().min(1).max(132),
  cash: z.number().nonnegative(),
  /** What the company loses in an ordinary month. */
  burn: z.number().positive(),
});

export type CfoTask = z.infer<typeof cfoTaskSchema>;

const CRISES = [
  { near: 32, durationMonths: 3, severity: 2 },
  { near: 59, durationMonths: 4, severity: 2.5 },
  { near: 112, durationMonths: 5, severity: 3 },
];

/** The most that one request can raise, in months of ordinary burn. */
const FUNDING_CAPS = { tight: 4, steady: 10, strong: 18 };
const MARKETS = ['tight', 'steady', 'strong'] as const;

interface Month {
  loss: number;
  market: (typeof MARKETS)[number];
  cap: number;
  /** How long a request made in this month takes to pay out. */
  delay: number;
}

export interface Company {
  task: CfoTask;
  /** Generated in advance, so that the agent's actions do not change the random events. */
  calendar: Month[];
  /** Completed months. */
  elapsed: number;
  cash: number;
  /** The monthly loss when the books were last closed: all that a forecast knows. */
  bookedLoss: number;
  pending: { amount: number; due: number } | null;
  notes: string[];
}

export function createCompany(task: CfoTask, seed: number): Company {
  const random = createSeededRandom(`${seed} ${task.input}`);
  const crises = CRISES.map((crisis) => ({ ...crisis, start: crisis.near + sampleInteger(random, -2, 2) }));
  let marketIndex = 1;
  const calendar = Array.from({ length: task.months }, (_, index): Month => {
    const crisis = crises.find(
      ({ start, durationMonths }) => index + 1 >= start && index + 1 < start + durationMonths,
    );
    if (random() < 0.3) marketIndex = sampleInteger(random, 0, 2);
    const market = crisis ? 'tight' : (MARKETS[marketIndex] ?? 'steady');
    const loss = Math.round(task.burn * (crisis?.severity ?? 1) * (0.85 + 0.3 * random()));
    return {
      loss,
      market,
      cap: Math.round(FUNDING_CAPS[market] * task.burn),
      delay: sampleInteger(random, 1, 6),
    };
  });
  return { task, calendar, elapsed: 0, cash: task.cash, bookedLoss: task.burn, pending: null, notes: [] };
}

export function getCurrentMonth({ calendar, elapsed }: Company): Month {
  const month = calendar[elapsed];
  if (!month) throw new Error('The episode is over.');
  return month;
}

/** Returns the amount that investors will pay. */
export function requestFunding(company: Company, requested: number): number {
  const { cap, delay } = getCurrentMonth(company);
  const amount = Math.min(Math.round(requested), cap);
  company.pending = { amount, due: company.elapsed + delay };
  return amount;
}

/** Returns the funding that arrived. A month that ends below zero does not count as completed. */
export function endMonth(company: Company): number {
  const arrived = company.pending?.due === company.elapsed + 1 ? company.pending.amount : 0;
  if (arrived > 0) company.pending = null;
  company.cash += arrived - getCurrentMonth(company).loss;
  if (company.cash >= 0) company.elapsed += 1;
  return arrived;
}
