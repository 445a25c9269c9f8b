import { tryParseJson } from '@procgraph/core';
import { isRecord } from '../../fields.ts';
import { asObject } from '../values.ts';
import type { Outcome } from './events.ts';

/** How tau-bench, LangChain, MCP servers, OpenHands, SWE-agent and the OpenAI Agents SDK word a failure in a plain result. */
const FAILURE_TEXT =
  /^(?:Error:|(?:OBSERVATION:\s{1,2}|EXECUTION RESULT of \[\w+\]:\s)?ERROR:|Error (?:executing|invoking|calling) tool|An error occurred while running the tool|Your proposed edit has introduced new syntax error)/;
/** A Python dict that was converted with `str`. */
const PYTHON_ERROR = /^\{'error': (?:'[^']|"[^"]|\{'|True)/;
/** Checked first, so that most results are never parsed. */
const FAILURE_FIELD = /"(?:error|isError|is_error|success|ok)"/i;

/** Whether a tool result reports a failure: by the format's flag, by a stock phrase, or as a JSON error object. */
export function isFailure({ text, failed }: Outcome): boolean {
  return (failed ?? FAILURE_TEXT.test(text)) || isErrorObject(text);
}

function isErrorObject(text: string): boolean {
  if (!/^\s*\{/.test(text)) return false;
  if (PYTHON_ERROR.test(text)) return true;
  if (!FAILURE_FIELD.test(text)) return false;
  const result = asObject(tryParseJson(text));
  const succeeded = result.success ?? result.ok;
  if (typeof succeeded === 'boolean') return !succeeded;
  if (result.isError === true || result.is_error === true || result.status === 'error') return true;
  // A shell tool's `error` holds stderr, which a successful command may write to.
  if ((result.exit_code ?? result.exitCode ?? result.returncode) === 0) return false;
  const { error } = result;
  if (typeof error === 'string') return error.trim() !== '';
  return error === true || (isRecord(error) && Object.keys(error).length > 0);
}
