import { truncateText } from '../text.ts';
import type { Step } from './trajectory.ts';

/** Formats a step as one line of a prompt. Input and result share `limit` characters, and line breaks are removed. */
export function describeStep({ action, input, observation, error }: Step, limit: number): string {
  const shownInput = truncateText(input, Math.floor(limit / 3));
  const result = truncateText(error ?? observation ?? '', limit - shownInput.length);
  const outcome = error === null ? result && ` → ${result}` : ` → failed: ${result}`;
  return `${action}(${shownInput})${outcome}`.replace(/\s+/g, ' ');
}
