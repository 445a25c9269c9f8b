import { readTrajectories } from '../index.ts';

export const toJsonLines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** Reads bytes, text, or any other value as an indented JSON document. */
export async function readFixture(file, { chunkSize = 65_536, ...options } = {}) {
  const bytes = Buffer.isBuffer(file)
    ? file
    : Buffer.from(typeof file === 'string' ? file : JSON.stringify(file, null, 2));
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkSize) chunks.push(bytes.subarray(at, at + chunkSize));
  const results = await Array.fromAsync(readTrajectories(chunks, options));
  return {
    formats: [...new Set(results.flatMap(({ format }) => format ?? []))],
    trajectories: results.flatMap(({ trajectory }) => trajectory ?? []),
    unread: results.flatMap(({ unread }) => unread ?? []),
    skipped: results.flatMap(({ skipped }) => skipped ?? []),
  };
}
