import { RESPOND } from '@procgraph/core';
import { parseEmbeddedJson } from '../json.ts';
import { asObject } from '../values.ts';
import { createTextEvents, type Event } from './events.ts';
import { parseResults, parseTextAction } from './text-actions.ts';
import { parseScratchpad } from './transcript.ts';

/** Converts each reply that holds a text action to calls, and the user message after it to their result. */
export function convertTextActions(events: readonly Event[]): Event[] {
  let hasReply = false;
  let awaitsResult = false;
  let replyPrefix = '';

  function convertUserText(text: string): Event[] | undefined {
    if (awaitsResult) {
      // An agent that resends its scratchpad reports the result as the last observation in it.
      const outcome = parseScratchpad(text)?.events.findLast((event) => event.kind === 'call')?.outcome;
      return parseResults(outcome?.text ?? text);
    }
    const scratchpad = hasReply ? undefined : parseScratchpad(text);
    replyPrefix = scratchpad?.awaitsAction ? 'Action: ' : '';
    return scratchpad?.events;
  }

  function convertReply(text: string): Event[] | undefined {
    const action = parseTextAction(text) ?? (replyPrefix ? parseTextAction(replyPrefix + text) : undefined);
    const [first] = action?.calls ?? [];
    if (!action || !first) return undefined;
    const thoughts = createTextEvents('think', action.thought);
    if (first.name !== RESPOND) return [...thoughts, ...action.calls];
    // tau-bench's ReAct agent states a reply as the action `respond`.
    const reply = asObject(parseEmbeddedJson(first.input)).content ?? first.input;
    return [...thoughts, ...createTextEvents('say', reply)];
  }

  return events.flatMap((event) => {
    if (event.kind === 'result') {
      awaitsResult = false;
      return event.text.startsWith('<tool_response>') ? parseResults(event.text) : [event];
    }
    if (event.kind !== 'user' && event.kind !== 'say') return [event];
    const converted = event.kind === 'user' ? convertUserText(event.text) : convertReply(event.text);
    hasReply ||= event.kind === 'say';
    awaitsResult = event.kind === 'say' && converted?.at(-1)?.kind === 'call';
    return converted ?? [event];
  });
}
