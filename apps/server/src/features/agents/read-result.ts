import { episodeResultSchema } from '@procgraph/api';
import { parseOrThrow, toText, truncateText, tryParseJson, UserError } from '@procgraph/core';
import type { ReportedResult } from './agent.ts';

/** Parses `{"score": 0.8, "output": "...", "feedback": "..."}`. Errors name `source`, and end with `context`. */
export function readResult(text: string, source: string, context = ''): ReportedResult {
  const value = tryParseJson(text);
  if (!isResult(value)) {
    const found = text ? `is not JSON with a "score" or an "output": ${truncateText(text, 200)}` : 'is empty';
    throw new UserError('invalid', `There is no result: ${source} ${found}\n${context}`.trim());
  }
  const { score, output, feedback } = parseOrThrow(episodeResultSchema, value, `In ${source}`);
  return { score, output: toText(output), feedback: toText(feedback) || undefined };
}

export function isResultLine(line: string): boolean {
  return line.trimStart().startsWith('{') && isResult(tryParseJson(line));
}

/** JSON with neither key is a log line. */
function isResult(value: unknown): boolean {
  return typeof value === 'object' && value !== null && ('score' in value || 'output' in value);
}
