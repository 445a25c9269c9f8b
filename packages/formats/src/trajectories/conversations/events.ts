import { truncateText, type Usage } from '@procgraph/core';
import { toSourceText } from '../../json-source.ts';
import { asName } from '../values.ts';
import { getContentText } from './content.ts';

export interface Outcome {
  text: string;
  /** Left out where the format has no failure flag; the text then decides. */
  failed?: boolean;
}

export interface Call {
  kind: 'call';
  id: string | undefined;
  /** Empty if the source has none. Such a call is reported as unread. */
  name: string;
  input: string;
  /** For formats that record a call and its result together. */
  outcome?: Outcome;
  /** The provider runs the tool, so a trace has no span for it. */
  hosted?: boolean;
}

export interface Result extends Outcome {
  kind: 'result';
  id: string | undefined;
  name?: string;
}

type TextKind = 'system' | 'user' | 'say' | 'think';

/** One event of a conversation. Every format is converted to events, and steps are built only from events. */
export type Event =
  | { kind: 'decision' }
  | { kind: TextKind; text: string }
  | { kind: 'usage'; usage: Usage }
  /** Something in the source that could not be converted. `reason` is a singular noun phrase. */
  | { kind: 'unread'; reason: string }
  | Call
  | Result;

/** Starts a decision of the agent: the calls before the next one are parallel. */
export const DECISION: Event = { kind: 'decision' };

export function createTextEvents(kind: TextKind, content: unknown): Event[] {
  const text = getContentText(content);
  return text.trim() === '' ? [] : [{ kind, text }];
}

export function createCall(id: unknown, name: unknown, input: unknown): Call {
  return { kind: 'call', id: asName(id), name: asName(name) ?? '', input: toSourceText(input) };
}

export function createResult(
  id: unknown,
  content: unknown,
  options: { name?: unknown; failed?: boolean } = {},
): Result {
  return {
    kind: 'result',
    id: asName(id),
    name: asName(options.name),
    text: getContentText(content),
    failed: options.failed,
  };
}

export function createUsageEvents(usage: Usage | undefined): Event[] {
  return usage ? [{ kind: 'usage', usage }] : [];
}

export function createUnread(subject: string, type?: unknown): Event {
  const typeName = asName(type);
  return {
    kind: 'unread',
    reason: typeName ? `${subject} of type "${truncateText(typeName, 40)}"` : subject,
  };
}
