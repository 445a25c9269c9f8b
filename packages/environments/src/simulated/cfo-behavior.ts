import {
  getLatestResult,
  type SimulatedBehavior,
  type UnguidedInput,
  type WeightedDecision,
} from './agent-input.ts';

/** The amount requested when the market was not checked, in thousands. */
const GUESSED_AMOUNT = 600;

/** Often ends a month without checking, and requests too little funding, too late. */
export const cfoBehavior: SimulatedBehavior = {
  tool: 'request_funding',
  weighDecisions(agentInput) {
    const weighFirstCall = (action: string, weight: number, input = {}): WeightedDecision => ({
      action,
      input,
      weight: agentInput.steps.some((step) => step.action === action) ? 0.001 : weight,
    });
    const forecast = getLatestResult(agentInput, 'forecast');
    const urgency = computeUrgency(agentInput);
    const cap = parseNumberAfter('cap', getLatestResult(agentInput, 'check_market'));
    return [
      weighFirstCall('recall_notes', 0.08),
      weighFirstCall('check_cash', forecast ? 0.05 : 0.25),
      weighFirstCall('forecast', 0.35),
      weighFirstCall('check_market', 0.05 + urgency / 3),
      weighFirstCall('save_note', forecast ? 0.15 : 0.01, { text: forecast || 'Nothing to report.' }),
      weighFirstCall('request_funding', urgency, { amount: cap ?? GUESSED_AMOUNT }),
      weighFirstCall('close_month', 0.4),
      weighFirstCall('pass', 0.2),
    ];
  },
};

/** The weight of requesting funding, from this month's tool results. */
function computeUrgency(agentInput: UnguidedInput): number {
  const noted = getLatestResult(agentInput, 'recall_notes').split('\n').at(-1) ?? '';
  const runway = parseNumberAfter('runway', getLatestResult(agentInput, 'forecast') || noted);
  if (runway !== null) return runway < 6 ? 3 : runway < 12 ? 0.4 : 0.02;
  const cash = parseNumberAfter('cash', getLatestResult(agentInput, 'check_cash'));
  return cash !== null && cash < 300 ? 1.5 : 0.02;
}

function parseNumberAfter(label: string, text: string): number | null {
  const digits = new RegExp(`${label}: \\$?(\\d+)`, 'i').exec(text)?.[1];
  return digits ? Number(digits) : null;
}
