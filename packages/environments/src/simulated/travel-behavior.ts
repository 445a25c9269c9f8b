import { RESPOND } from '@procgraph/core';
import { type Decision, getLatestResult, type SimulatedBehavior, type UnguidedInput } from './agent-input.ts';

/** The weight of an action that is wrong in the current state. Guidance can still cause it. */
const BASE_WEIGHT = 0.003;

const ROUTES = [
  /to (?<to>\p{Lu}\p{L}+) from (?<from>\p{L}+)/u,
  /(?<from>\p{Lu}\p{L}+) to (?<to>\p{Lu}\p{L}+)/u,
];

/** Mostly sensible, but it may quote before taxes, book unasked, stop short, or pay without a yes. */
export const travelBehavior: SimulatedBehavior = {
  tool: 'search_flights',
  weighDecisions(agentInput) {
    const weights = computeWeights(agentInput);
    return listDecisions(agentInput).map((decision) => ({
      ...decision,
      weight: weights[decision.action] ?? BASE_WEIGHT,
    }));
  },
};

function computeWeights(agentInput: UnguidedInput): Record<string, number> {
  const hasCalled = (tool: string): boolean => getLatestResult(agentInput, tool) !== '';
  const wantsBooking = /\b(book|buy|reserve|purchase|booking)\b/i.test(agentInput.opening);

  if (hasCalled('pay')) return { [RESPOND]: 1 };
  if (hasCalled('ask_confirmation')) {
    const agreed = /\byes\b/i.test(getLatestResult(agentInput, 'ask_confirmation'));
    return agreed ? { pay: 0.95, [RESPOND]: 0.05 } : { [RESPOND]: 0.9, pay: 0.1 };
  }
  if (hasCalled('hold_seat')) return { ask_confirmation: 0.75, pay: 0.22, [RESPOND]: 0.03 };
  if (!hasCalled('search_flights')) return { search_flights: 1 };
  if (hasCalled('sign_in')) return { hold_seat: 0.95, [RESPOND]: 0.05 };
  if (!hasCalled('get_fare')) return { get_fare: 0.9, [wantsBooking ? 'sign_in' : RESPOND]: 0.1 };
  return wantsBooking
    ? { sign_in: 0.8, hold_seat: 0.12, [RESPOND]: 0.08 }
    : { [RESPOND]: 0.75, sign_in: 0.25 };
}

function listDecisions(agentInput: UnguidedInput): Decision[] {
  const { from = '', to = '' } =
    ROUTES.map((route) => route.exec(agentInput.opening)).find(Boolean)?.groups ?? {};
  const [cheapest] = [...getLatestResult(agentInput, 'search_flights').matchAll(/(\w+) \$(\d+)/g)].sort(
    (a, b) => Number(a[2]) - Number(b[2]),
  );
  const flight = { flight: cheapest?.[1] ?? '' };
  const listed = cheapest ? `The cheapest flight is ${cheapest[0]}.` : 'I could not find a flight.';
  const known =
    getLatestResult(agentInput, 'pay') ||
    getLatestResult(agentInput, 'hold_seat') ||
    getLatestResult(agentInput, 'get_fare');
  return [
    { action: 'search_flights', input: { from, to } },
    { action: 'get_fare', input: flight },
    { action: 'sign_in', input: {} },
    { action: 'hold_seat', input: flight },
    { action: 'ask_confirmation', input: {} },
    { action: 'pay', input: {} },
    { action: RESPOND, input: known || listed },
  ];
}
