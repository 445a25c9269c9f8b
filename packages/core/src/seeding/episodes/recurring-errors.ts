import { isShellTool } from '../../graph/call-texts.ts';
import { truncateText } from '../../text.ts';
import type { Step } from '../../trajectory/trajectory.ts';
import { countTasks, type RecordedCall } from './recorded-calls.ts';

/** An error of one task may hold that task's data, and says nothing about the others. */
const MIN_TASK_COUNT = 2;
const MAX_ERROR_LENGTH = 100;
const MAX_READ_CHARACTERS = 2000;
const PLACEHOLDER = 'X';
const ERROR_LABEL = /^\s*(?:(?:observation|execution result of \[\w+\]):\s*)?(?:error:\s*)?/i;
/** Further on, such a line is more likely part of a file or log that the command printed. */
const MAX_SHELL_ERROR_OFFSET = 400;
/** A program's name, then a standard message for a wrong command, path or option. The line may be inside JSON text. */
const SHELL_ERROR =
  /(?<=^|\\n|["/>])[a-z][\w.-]*: [^\n\\]*?(?:not found|No such file or directory|Permission denied|Is a directory|(?:unknown|invalid|unrecognized) option|No module named|syntax error)[^\n\\<"]*/m;
/** It may span lines, as the text that an editor failed to find does. */
const CODE_SPAN = /`[^`]*`/g;
const CODE_NAME = /^`[a-z_]+`$/;
/** Quoted values, and words with a digit, a slash, an at sign or an inner dot. */
const SPECIFIC_VALUE = /(?<!\w)'[^']*'|"[^"]*"|(?<![^\s,;:()])[^\s,;:()]*(?:[\d/@]|\w\.\w)[^\s,;:()]*/g;

/** The failed calls among `calls`, by error message with its values masked, if it came up in several tasks. */
export function findRecurringErrors(calls: readonly RecordedCall[]): Map<string, RecordedCall[]> {
  const byMessage = Map.groupBy(calls, ({ step }) => {
    const error = step.error ?? findShellError(step);
    return error ? maskError(error) : '';
  });
  const recurring = [...byMessage].filter(
    ([message, group]) => /\p{L}{3}/u.test(message) && countTasks(group) >= MIN_TASK_COUNT,
  );
  return new Map(recurring.sort(([, a], [, b]) => b.length - a.length));
}

/** A shell tool reports no error of its own when a command fails. A failing test is a finding, and is not matched. */
function findShellError({ action, observation }: Step): string | undefined {
  if (!isShellTool(action)) return undefined;
  return SHELL_ERROR.exec(observation?.slice(0, MAX_SHELL_ERROR_OFFSET) ?? '')?.[0];
}

function maskError(error: string): string {
  const lines = truncateText(
    error.replace(CODE_SPAN, (span) => (CODE_NAME.test(span) ? span.slice(1, -1) : PLACEHOLDER)),
    MAX_READ_CHARACTERS,
  )
    .replace(ERROR_LABEL, '')
    .split('\n');
  const [first = ''] = lines;
  // A traceback or a test report names its cause last.
  const line = /\berror/.test(first)
    ? first
    : (lines.findLast((each) => /error|exception|fail/i.test(each)) ?? first);
  const message = /"(?:error|message)":\s*"([^"]+)"/.exec(line)?.[1] ?? line;
  const [sentence = ''] = message.replace(ERROR_LABEL, '').split(/\. (?=[A-Z])/, 1);
  return truncateText(
    sentence
      .replace(SPECIFIC_VALUE, PLACEHOLDER)
      .trim()
      .replace(/[.:!]+$/, ''),
    MAX_ERROR_LENGTH,
  );
}
