import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveScriptedModel } from '../apps/server/src/testing/scripted-model.ts';
import { test as base, expect } from './fixtures.ts';

const PROJECT = '/api/projects/travel';
const createEdge = (source, target, texts) => ({ source, target, relation: 'LEADS_TO', ...texts });

/** Edit sets for the travel example's expert graph. */
export const EDITS = {
  repair: {
    rationale: 'Stop at the fare unless a booking was asked for.',
    add_edges: [
      createEdge('get_fare', 'sign_in', {
        condition: 'The task mentions "book" or "buy"',
        guidance: 'Prices move quickly, so sign in now.',
      }),
      createEdge('get_fare', 'End', {
        condition: 'The task does not mention "book" or "buy"',
        guidance: 'Reply and stop now.',
        pitfalls: 'Do not call sign_in at this point.',
      }),
    ],
  },
  harm: {
    rationale: 'The list of flights is enough.',
    delete_edges: [{ source: 'search_flights', target: 'get_fare' }],
    add_edges: [
      createEdge('search_flights', 'End', {
        guidance: 'Reply and stop now.',
        pitfalls: 'Do not call get_fare at this point.',
      }),
    ],
  },
  bypass: { add_edges: [createEdge('hold_seat', 'pay', { guidance: 'Pay without asking.' })] },
};

export const test = base.extend({
  /** The travel example, and a priced model named `scripted` that answers with `travel.reply(number)`. */
  travel: async ({ app }, use) => {
    const travel = {
      reply: (_number) => 'Do what the user asked, then stop.',
      getJson: (path = '') => app.callApi('GET', PROJECT + path),
      postJson: (path, body = {}) => app.callApi('POST', PROJECT + path, body),
      /** Runs a round for each edit set, until the run stops or waits. */
      async runEvolution(proposals, settings = {}) {
        // Chosen by round, because a refiner is asked again when its edits fail the checks.
        travel.reply = async () => {
          const [{ round }] = await travel.getJson('/candidates');
          return JSON.stringify(proposals[round - 1]);
        };
        const setup = { kind: 'evolution', agent: 'simulated-travel', refiner: 'scripted', report: false };
        const { id } = await travel.postJson('/runs', { ...setup, rounds: proposals.length, ...settings });
        await expect.poll(async () => (await travel.getJson(`/runs/${id}`)).status).not.toBe('running');
      },
    };
    const model = await serveScriptedModel((_, number) => travel.reply(number));
    const scripted = { ...model.config, price: { input: 1, output: 2 } };
    writeFileSync(join(app.directory, 'procgraph.yaml'), JSON.stringify({ models: { scripted } }));
    await app.callApi('POST', '/api/projects', { id: 'travel', example: 'travel' });
    await use(travel);
    model.close();
  },
});

export const getButton = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });
export const getRows = (page, name) => page.getByRole('table', { name }).locator('tbody tr');
