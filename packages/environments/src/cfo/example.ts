import { createMinimalGraph, createSeededRandom, policySchema, type Task } from '@procgraph/core';
import { assignSplits, type Example } from '../example.ts';
import { sampleInteger } from '../sampling.ts';
import { cfo } from './cfo.ts';
import type { CfoTask } from './company.ts';

const NAME_PREFIXES = 'Alder Birch Cedar Elm Hazel Larch Maple Rowan Spruce Willow'.split(' ');
const INDUSTRIES = 'Foods Freight Games Health Optics Power Robotics Textiles'.split(' ');
/** One, two or all three crises. Most are short, since every month is several stored steps. */
const HORIZONS = [48, 72, 48, 132];

export const cfoExample: Example = {
  name: 'cfo',
  title: 'Chief financial officer',
  summary: 'Keep a company solvent for up to 132 months, through crises. The graph starts as Start → End.',
  environment: cfo.name,
  graph: createMinimalGraph(),
  get policy() {
    return policySchema.parse({ tools: cfo.tools.map(({ name }) => name) });
  },
  get tasks() {
    return generateTasks();
  },
};

function generateTasks(): Task[] {
  const random = createSeededRandom('cfo tasks');
  const companies = INDUSTRIES.flatMap((industry) =>
    NAME_PREFIXES.map((prefix) => `${prefix} ${industry}`),
  ).map((name, index): CfoTask => {
    const months = HORIZONS[index % HORIZONS.length] ?? 132;
    const burn = sampleInteger(random, 8, 12) * 10;
    const cash = burn * sampleInteger(random, 14, 22);
    return { input: `Keep the company ${name} solvent for ${months} months.`, months, cash, burn };
  });
  return assignSplits('cfo', companies, { train: 40, validation: 20, test: 20, safety: 0 }, (task) => task);
}
