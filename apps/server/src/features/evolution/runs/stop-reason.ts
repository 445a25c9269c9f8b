import type { Caps, RunSummary } from '@procgraph/api';
import { formatCount, getErrorMessage, type ReviewStage, type Split, UserError } from '@procgraph/core';

/** Why a run is not running, as it is stored. */
export type StopReason =
  | { code: 'pause-requested' | 'cancel-requested' | 'shutdown' | 'process-exited' }
  | { code: 'waiting'; candidate: number; round: number; stage: ReviewStage }
  | {
      code: 'evolved';
      roundCount: number;
      acceptedCount: number;
      emptyRoundCount: number;
      seenTestCount: number;
      lacksTestTasks: boolean;
    }
  | { code: 'cap'; unit: keyof Caps; cap: number; spent: number; reserved: number }
  | { code: 'compared'; armCount: number; taskCount: number; split: Split }
  /** An error's message, or a sentence from a database of format 1 or 2. */
  | { code: 'text'; text: string };

export interface RunStop {
  status: Exclude<RunSummary['status'], 'running'>;
  reason: StopReason;
}

export const REQUESTED_STOPS = {
  paused: { status: 'paused', reason: { code: 'pause-requested' } },
  cancelled: { status: 'cancelled', reason: { code: 'cancel-requested' } },
} satisfies Record<string, RunStop>;

/** An outage pauses the run. Any other error fails it. */
export function toRunStop(error: unknown): RunStop {
  const isOutage = error instanceof UserError && error.code === 'unavailable';
  return { status: isOutage ? 'paused' : 'failed', reason: { code: 'text', text: getErrorMessage(error) } };
}

const CAP_FORMATS: Record<keyof Caps, (amount: number) => string> = {
  tokens: (amount) => formatCount(Math.ceil(amount), 'token'),
  cost: (amount) => `$${amount.toLocaleString('en-US', { maximumSignificantDigits: 4 })}`,
  minutes: (amount) => `${amount.toLocaleString('en-US', { maximumSignificantDigits: 3 })} minutes`,
};

export function formatStopReason(reason: StopReason): string {
  switch (reason.code) {
    case 'pause-requested':
      return 'Paused on request.';
    case 'cancel-requested':
      return 'Cancelled on request.';
    case 'shutdown':
      return 'Procgraph was shut down.';
    case 'process-exited':
      return 'The process that ran it ended.';
    case 'waiting':
      return `Candidate ${reason.candidate} of round ${reason.round} waits for a reviewer before it is ${reason.stage === 'review' ? 'gated' : 'adopted'}.`;
    case 'evolved':
      return [
        `Ran ${formatCount(reason.roundCount, 'round')} and accepted ${reason.acceptedCount}.`,
        reason.emptyRoundCount > 0 &&
          `Ended early, because the last ${reason.emptyRoundCount} rounds proposed nothing.`,
        reason.seenTestCount > 0 &&
          `The test comparison leaves out ${formatCount(reason.seenTestCount, 'task')} that a refiner or the gate has seen.`,
        reason.lacksTestTasks && 'There are no test tasks to report on.',
      ]
        .filter(Boolean)
        .join(' ');
    case 'cap': {
      const format = CAP_FORMATS[reason.unit];
      const reserved =
        reason.reserved > 0 ? `, and the next calls could take ${format(reason.reserved)}` : '';
      return `Reached the cap of ${format(reason.cap)}: ${format(reason.spent)} spent${reserved}. Raise the cap to continue.`;
    }
    case 'compared':
      return `Scored ${formatCount(reason.armCount, 'arm')} on ${formatCount(reason.taskCount, `${reason.split} task`)}.`;
    case 'text':
      return reason.text;
  }
}
