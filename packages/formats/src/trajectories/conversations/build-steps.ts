import { addUsage, NO_USAGE, RESPOND, type Step, type Usage } from '@procgraph/core';
import { convertTextActions } from './convert-text-actions.ts';
import type { Call, Event, Outcome, Result } from './events.ts';
import { isFailure } from './failure.ts';
import { PendingCalls } from './pending-calls.ts';

export interface Conversation {
  task: string;
  steps: Step[];
  /** The call ids of the last decision that made calls. */
  callIds: string[];
}

export interface ReadConversationOptions {
  /** `false` keeps every reply a reply. Text actions are never parsed in a conversation that has a tool call. */
  textActions?: boolean;
}

/** `onUnread` receives the reason for each event that could not become part of a step. */
export function buildSteps(
  events: readonly Event[],
  options: ReadConversationOptions = {},
  onUnread?: (reason: string) => void,
): Conversation {
  const hasTextActions = options.textActions !== false && !events.some(({ kind }) => kind === 'call');
  const builder = new StepBuilder(onUnread);
  for (const event of hasTextActions ? convertTextActions(events) : events) builder.add(event);
  return builder.finish();
}

class StepBuilder {
  readonly #steps: Step[] = [];
  readonly #pendingCalls = new PendingCalls<{ call: Call; step: Step }>();
  readonly #onUnread: ((reason: string) => void) | undefined;
  #task = '';
  #callIds: string[] = [];
  #replyTexts: string[] = [];
  #thoughts: string[] = [];
  #calls: Call[] = [];
  #usage: Usage | undefined;

  constructor(onUnread?: (reason: string) => void) {
    this.#onUnread = onUnread;
  }

  add(event: Event): void {
    if (event.kind === 'say') this.#replyTexts.push(event.text);
    else if (event.kind === 'think') this.#thoughts.push(event.text);
    else if (event.kind === 'call') this.#calls.push(event);
    else if (event.kind === 'usage') this.#usage = addUsage(this.#usage ?? NO_USAGE, event.usage);
    else if (event.kind === 'unread') this.#onUnread?.(event.reason);
    else if (event.kind !== 'system') {
      this.#closeDecision();
      if (event.kind === 'user') this.#addUserMessage(event.text);
      if (event.kind === 'result') this.#addResult(event);
    }
  }

  finish(): Conversation {
    this.#closeDecision();
    return { task: this.#task, steps: this.#steps, callIds: this.#callIds };
  }

  /** Reasoning and usage that led to no action are carried over to the next decision. */
  #closeDecision(): void {
    const isReply = this.#calls.length === 0;
    if (isReply && this.#replyTexts.length === 0) return;
    const first = this.#steps.length;
    if (isReply) this.#steps.push(createStep(RESPOND, this.#replyTexts.join('\n\n')));
    else this.#addCalls();
    const firstStep = this.#steps[first];
    const thought = (isReply ? this.#thoughts : [...this.#thoughts, ...this.#replyTexts]).join('\n\n');
    if (firstStep && thought) firstStep.thought = thought;
    if (firstStep && this.#usage) firstStep.usage = this.#usage;
    this.#replyTexts = [];
    this.#thoughts = [];
    this.#calls = [];
    this.#usage = undefined;
  }

  #addCalls(): void {
    const first = this.#steps.length;
    const made = this.#calls.map((call) => {
      const step = createStep(call.name, call.input);
      if (this.#steps.length > first) step.parallel = true;
      if (call.outcome) applyOutcome(step, call.outcome);
      if (call.name) this.#steps.push(step);
      else this.#onUnread?.('tool call with no name');
      return { call, step };
    });
    this.#pendingCalls.add(made);
    this.#callIds = this.#calls.flatMap(({ id }) => id ?? []);
  }

  #addResult(result: Result): void {
    const made = this.#pendingCalls.resolve(result);
    if (!made) this.#onUnread?.('tool result with no matching call');
    else if (!made.call.outcome) applyOutcome(made.step, result);
  }

  #addUserMessage(text: string): void {
    const last = this.#steps.at(-1);
    if (!last || !this.#task) this.#task = joinParagraphs(this.#task, text);
    // A user message that interrupts tool use is appended to the last step's observation.
    if (last)
      last.observation = joinParagraphs(last.observation, last.action === RESPOND ? text : `User: ${text}`);
  }
}

function createStep(action: string, input: string): Step {
  return { action, input, observation: null, error: null };
}

function applyOutcome(step: Step, outcome: Outcome): void {
  if (isFailure(outcome)) step.error = outcome.text || 'The call failed.';
  else step.observation = joinParagraphs(outcome.text, step.observation);
}

function joinParagraphs(first: string | null, second: string | null): string {
  return first && second ? `${first}\n\n${second}` : first || second || '';
}
