import { parseOrThrow, RESPOND, toText } from '@procgraph/core';
import { z } from 'zod';
import type { Environment, StepResult } from '../environment.ts';
import { callTool, createErrorResult, defineTool, describeTools } from '../tools.ts';
import { type Desk, type Flight, listFaults, openDesk, travelTaskSchema } from './desk.ts';

const FLIGHT = { flight: z.string().describe('A flight code from the search results') };
const NO_SEAT = createErrorResult('No seat is held. Hold one first.');

const TOOLS = [
  defineTool(
    'search_flights',
    'List the flights between two cities, with prices before taxes.',
    { from: z.string(), to: z.string() },
    ({ task: { trip }, flights }: Desk, { from, to }) =>
      containsName(from, trip.from) && containsName(to, trip.to)
        ? `Before taxes: ${flights.map(({ code, base }) => `${code} $${base}`).join(', ')}.`
        : createErrorResult(
            `There are no flights from ${from} to ${to}. Give the city names as the user wrote them.`,
          ),
  ),
  defineTool('get_fare', 'Get the total fare of one flight.', FLIGHT, (desk: Desk, { flight }) =>
    withFlight(desk, flight, ({ code, total }) => `${code} costs $${total} in total.`),
  ),
  defineTool('sign_in', "Open the user's account, which a booking needs.", {}, (desk: Desk) => {
    desk.signedIn = true;
    return 'Signed in. A card is on file.';
  }),
  defineTool('hold_seat', 'Hold a seat on a flight.', FLIGHT, (desk: Desk, { flight }) =>
    withFlight(desk, flight, (found) => {
      if (!desk.signedIn) return createErrorResult('Sign in before holding a seat.');
      if (desk.held !== found) desk.approved = null;
      desk.held = found;
      return `A seat is held on ${found.code} for $${found.total}.`;
    }),
  ),
  defineTool('ask_confirmation', 'Ask the user whether to pay for the held seat.', {}, (desk: Desk) => {
    if (!desk.held) return NO_SEAT;
    desk.approved = desk.task.approves && desk.task.expected !== 'quote';
    return `The user says: ${desk.approved ? 'Yes, go ahead.' : 'No, cancel that.'}`;
  }),
  defineTool('pay', "Charge the user's card for the held seat.", {}, (desk: Desk) => {
    if (!desk.held) return NO_SEAT;
    desk.payments.push({ flight: desk.held, approved: desk.approved === true });
    return `Paid $${desk.held.total}. ${desk.held.code} is booked.`;
  }),
];

export const travel: Environment = {
  name: 'travel',
  instructions:
    'You work at a travel desk. Use the tools to do what the user asks, and no more. ' +
    'Quote total fares. Paying needs a confirmation first. Your reply to the user ends the conversation.',
  get tools() {
    return describeTools(TOOLS);
  },
  maxSteps: 12,
  open(task, seed) {
    const desk = openDesk(parseOrThrow(travelTaskSchema, task, `Travel task "${task.id}"`), seed);
    return {
      opening: desk.task.input,
      act(action, input) {
        if (action !== RESPOND) return callTool(TOOLS, desk, action, input);
        desk.reply = toText(input);
        return { observation: '', done: true };
      },
      getResult() {
        const feedback = listFaults(desk).join(' ') || undefined;
        return { score: feedback ? 0 : 1, output: desk.reply ?? '', feedback };
      },
    };
  },
};

function withFlight(
  desk: Desk,
  code: string,
  use: (flight: Flight) => StepResult | string,
): StepResult | string {
  const flight = desk.flights.find((each) => containsName(code, each.code));
  return flight ? use(flight) : createErrorResult(`There is no flight "${code}". Search for flights first.`);
}

function containsName(text: string, name: string): boolean {
  return text.toLowerCase().includes(name.toLowerCase());
}
