import type { Transition } from '../../analysis/transitions.ts';
import { type GraphEdge, makeEdge } from '../../graph/graph.ts';
import { capitalize } from '../../text.ts';
import { type ArgumentSource, findArgumentSources } from './argument-sources.ts';
import { isConfirmedWrite, toWords } from './confirmation.ts';
import { type FileSource, findFileSource } from './file-source.ts';
import type { RecordedCall } from './recorded-calls.ts';
import { findRecurringErrors } from './recurring-errors.ts';
import { findVariedArgument } from './varied-argument.ts';

/** These keep the guidance at a node short. */
const MAX_ARGUMENT_COUNT = 3;
const MAX_ERROR_COUNT = 3;
/** A pitfall costs every call on its edge some attention, so a rare error is left out. */
const MIN_FAILED_COUNT = 2;
const MIN_FAILED_SHARE = 0.05;
/** These name no tool, because guidance that names the target's tool is served without "Call the … tool". */
const FILE_GUIDANCE: Record<FileSource, string> = {
  input: 'Use the same file as in the last call.',
  result: 'Take the path from the last result.',
};
const ASK_FIRST = 'Without their yes, state the details and ask.';

/**
 * An edge whose texts state only what `targetCalls`, the recorded calls of its target, support. `failedCalls` are
 * the calls behind its pitfalls. `hasReplyEdge` says whether the source also has an edge that is served as a reply.
 */
export function describeTransition(
  { source, target }: Transition,
  targetCalls: readonly RecordedCall[],
  hasReplyEdge: boolean,
): { edge: GraphEdge; failedCalls: RecordedCall[] } {
  const isOnEdge = (call: RecordedCall): boolean => call.source === source;
  const edgeCalls = targetCalls.filter(isOnEdge);
  const sources = findArgumentSources(edgeCalls)
    .filter(({ tool }) => tool !== target)
    .sort((a, b) => Number(b.tool === source) - Number(a.tool === source))
    .slice(0, MAX_ARGUMENT_COUNT);
  const fileSource = source !== target && sources.length === 0 ? findFileSource(edgeCalls) : undefined;
  const errors = [...findRecurringErrors(targetCalls)].slice(0, MAX_ERROR_COUNT);
  const failedCalls = errors.flatMap(([, calls]) => calls.filter(isOnEdge));
  const hasErrors = failedCalls.length >= Math.max(MIN_FAILED_COUNT, MIN_FAILED_SHARE * edgeCalls.length);
  const needsConfirmation = isConfirmedWrite(target, targetCalls);
  const variedArgument = source === target && sources.length > 0 && findVariedArgument(edgeCalls);
  const conditions = [
    variedArgument && `the task involves another ${variedArgument}`,
    needsConfirmation && `the user has confirmed that you should ${toWords(target)}`,
  ];
  const guidance = [
    ...describeArgumentSources(sources),
    fileSource && FILE_GUIDANCE[fileSource],
    needsConfirmation && !hasReplyEdge && ASK_FIRST,
  ];
  const providesInput = fileSource === 'result' || sources.some(({ tool }) => tool === source);
  const edge = makeEdge(source, target, {
    relation: providesInput ? 'PROVIDES_INPUT_FOR' : 'LEADS_TO',
    condition: capitalize(conditions.filter(Boolean).join(' and ')) || null,
    guidance: guidance.filter(Boolean).join(' ') || null,
    pitfalls: hasErrors
      ? describeErrors(
          target,
          errors.map(([message]) => message),
        )
      : null,
  });
  return { edge, failedCalls: hasErrors ? errors.flatMap(([, calls]) => calls.slice(0, 1)) : [] };
}

function describeArgumentSources(sources: readonly ArgumentSource[]): string[] {
  return [...Map.groupBy(sources, ({ tool }) => tool)].map(([tool, group]) => {
    const names = new Intl.ListFormat('en-GB').format(group.map(({ argument }) => argument));
    if (tool === null) return `Ask the user for ${names} first, unless they gave it.`;
    const exception = group.some(({ isOftenGiven }) => isOftenGiven) ? ' or the user' : '';
    return `Take ${names} from the ${tool} result${exception}.`;
  });
}

/** It names the tool, because pitfalls are also served one step early. */
function describeErrors(tool: string, messages: readonly string[]): string {
  return `Avoid ${messages.length > 1 ? 'these' : 'this'} ${tool} error${messages.length > 1 ? 's' : ''}: ${messages.join('; ')}.`;
}
