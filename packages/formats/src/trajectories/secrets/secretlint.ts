import { Buffer } from 'node:buffer';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { MASK } from './rules.ts';

type Range = readonly [start: number, end: number];

/**
 * These rules need a file name, report a whole URL or the wrong range, or let the scanned text disable scanning.
 * `rules.ts` covers their secrets.
 */
const EXCLUDED_RULE = /-(?:aws|gcp|basicauth|database-connection-string|privatekey|filter-comments)$/;
/** A run of characters that could be a key. A JSON escape such as `\n` is not part of it. */
const CANDIDATE = /(?<![\w.+/:=-](?<!\\[nrt])|\\(?=[nrt]))[\w.+/:=-]{24,16384}/g;
/**
 * Frequent in episodes, and skipped for speed: short runs, words and paths, UUIDs and timestamps, providers' ids, and
 * hex or base64 data. Every key has a separator after its prefix, except Databricks' `dapi…`.
 */
const NOT_A_KEY =
  /^(?:.{0,23}|[a-z_./:-]+|(?!.*[a-z\d]{16})[^A-Z]+|[\da-f:.TZ+-]+|(?:call|toolu|msg|fc|rs|resp)_\w+|(?!.*dapi)[A-Za-z\d+/=]+)$/;

const reported: Range[] = [];
/** Secretlint's engine is asynchronous, so its rules are called directly, with the part of the context they use. */
const context = {
  createTranslator: () => () => ({}),
  report: ({ range }: { range: Range }) => reported.push(range),
};
const scanners = rules
  .filter(({ meta }) => !EXCLUDED_RULE.test(meta.id))
  .map((rule) => rule.create(context as never, {}));

/** Whether secretlint's recommended rules recognize a key in any of `runs`, which come from `listLongRuns`. */
export function hasSecretlintFinding(runs: readonly string[]): boolean {
  const candidates = [...new Set(runs)].filter((run) => !NOT_A_KEY.test(run));
  // Candidates are ASCII. As a one-byte string, they spare V8 from compiling each rule's regex for two-byte ones too.
  return candidates.length > 0 && scanText(Buffer.from(candidates.join('\n')).toString('latin1')).length > 0;
}

export function maskSecretlintFindings(text: string): string {
  return text.replace(CANDIDATE, maskFindings);
}

function maskFindings(text: string): string {
  let masked = '';
  let offset = 0;
  for (const [start, end] of scanText(text).sort(([a], [b]) => a - b)) {
    if (start >= offset) masked += text.slice(offset, start) + MASK;
    offset = Math.max(offset, end);
  }
  return masked + text.slice(offset);
}

function scanText(content: string): Range[] {
  for (const scanner of scanners) scanner.file?.({ content } as never);
  return reported.splice(0);
}
