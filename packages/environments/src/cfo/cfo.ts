import { formatCount, parseOrThrow, RESPOND } from '@procgraph/core';
import { z } from 'zod';
import type { Environment, StepResult } from '../environment.ts';
import { callTool, createErrorResult, defineTool, describeTools } from '../tools.ts';
import {
  type Company,
  cfoTaskSchema,
  createCompany,
  endMonth,
  getCurrentMonth,
  requestFunding,
} from './company.ts';

const MAX_NOTE_COUNT = 3;

const TOOLS = [
  defineTool('check_cash', 'See the cash in the bank.', {}, ({ cash }: Company) => `Cash: $${cash}k.`),
  defineTool('forecast', 'Estimate how long the cash will last.', {}, ({ cash, bookedLoss }: Company) => {
    const runway = Math.floor(cash / bookedLoss);
    const outlook = runway < 6 ? 'critical' : runway < 12 ? 'short' : 'comfortable';
    return `Runway: ${runway} months, which is ${outlook}. Burn: $${bookedLoss}k a month.`;
  }),
  defineTool('check_market', 'See how much investors would give now.', {}, (company: Company) => {
    const { market, cap } = getCurrentMonth(company);
    return `The market is ${market}. Funding cap: $${cap}k.`;
  }),
  defineTool(
    'save_note',
    'Save a note for later months.',
    { text: z.string().max(500) },
    (company: Company, { text }) => {
      company.notes = [...company.notes, `Month ${company.elapsed + 1}: ${text}`].slice(-MAX_NOTE_COUNT);
      return 'Saved.';
    },
  ),
  defineTool(
    'recall_notes',
    'Read your latest notes.',
    {},
    ({ notes }: Company) => notes.join('\n') || 'No notes.',
  ),
  defineTool(
    'request_funding',
    'Ask investors for money. It ends the month, and arrives 1 to 6 months later.',
    { amount: z.number().min(1).describe('In thousands of dollars') },
    (company: Company, { amount }) =>
      company.pending
        ? createErrorResult('A request is already pending.')
        : advanceMonth(company, `Investors agreed to $${requestFunding(company, amount)}k.`),
  ),
  defineTool(
    'close_month',
    'End the month and update the books that forecasts use.',
    {},
    (company: Company) => {
      company.bookedLoss = Math.max(1, getCurrentMonth(company).loss);
      return advanceMonth(company);
    },
  ),
  defineTool('pass', 'End the month and do nothing.', {}, (company: Company) => advanceMonth(company)),
];

export const cfo: Environment = {
  name: 'cfo',
  instructions:
    'You are the CFO of a company that loses money. If its cash falls below zero, it fails. ' +
    'Funding arrives 1 to 6 months after a request, one request at a time, up to a cap that depends on the market. ' +
    'End each month with request_funding, close_month or pass. You forget everything between months except your notes.',
  get tools() {
    return describeTools(TOOLS);
  },
  maxSteps: 132 * TOOLS.length,
  open(task, seed) {
    const company = createCompany(parseOrThrow(cfoTaskSchema, task, `CFO task "${task.id}"`), seed);
    return {
      opening: `${company.task.input} ${formatMonth(company)}`,
      act(action, input) {
        if (isOver(company)) return { ...createErrorResult('The episode is over.'), done: true };
        // No user reads a reply, so it is treated as `pass`.
        return callTool(
          TOOLS,
          company,
          action === RESPOND ? 'pass' : action,
          action === RESPOND ? {} : input,
        );
      },
      getResult: () => ({
        score: company.elapsed / company.task.months,
        output: summarizeOutcome(company),
        feedback: explainFailure(company),
      }),
    };
  },
};

function advanceMonth(company: Company, eventText = ''): StepResult {
  const arrived = endMonth(company);
  if (isOver(company)) return { observation: summarizeOutcome(company), done: true };
  const funding = arrived > 0 ? `Funding of $${arrived}k arrived.` : '';
  return { observation: [formatMonth(company), eventText, funding].filter(Boolean).join(' '), restart: true };
}

function isOver({ cash, elapsed, task }: Company): boolean {
  return cash < 0 || elapsed === task.months;
}

function formatMonth({ elapsed, task }: Company): string {
  return `It is month ${elapsed + 1} of ${task.months}.`;
}

function explainFailure({ cash, elapsed, pending, task }: Company): string | undefined {
  if (elapsed === task.months) return undefined;
  if (cash >= 0) return `The agent used all its steps by month ${elapsed + 1}.`;
  const funding = pending
    ? `A request for $${pending.amount}k was due in month ${pending.due}`
    : 'No funding request was pending';
  return `The cash ran out in month ${elapsed + 1}. ${funding}.`;
}

function summarizeOutcome({ cash, elapsed, task }: Company): string {
  return `${cash < 0 ? 'The cash ran out. ' : ''}The company lasted ${elapsed} of ${formatCount(task.months, 'month')}.`;
}
