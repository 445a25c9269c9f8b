import type { Meter } from '../../../platform/models/meter.ts';
import { attemptEpisode } from './attempt.ts';
import type { Dispatcher } from './dispatcher.ts';
import type { RunContext } from './run-context.ts';
import { createRunMeter } from './run-meter.ts';

export function createLocalDispatcher(run: RunContext): Dispatcher {
  const { workspace, project, id, signal } = run;
  return {
    attempt(assignment) {
      const cancellation = new AbortController();
      const metered = createRunMeter(run, assignment.replyScope);
      // Abort an unneeded episode before its next model call: a call aborted midway is billed but not counted.
      const meter: Meter = {
        ...metered,
        open(model, request) {
          if (!assignment.isNeeded()) cancellation.abort(new Error('This episode is no longer needed.'));
          cancellation.signal.throwIfAborted();
          return metered.open(model, request);
        },
      };
      const context = { workspace, project, id, signal: AbortSignal.any([signal, cancellation.signal]) };
      return attemptEpisode(context, meter, assignment);
    },
    close: async () => {},
  };
}
