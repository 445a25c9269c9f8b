import { isDeepStrictEqual } from 'node:util';
import { type Trajectory, UserError } from '@procgraph/core';
import type { Scale } from '../../scale.ts';
import { KNOWN_FORMATS, type ReadEpisode } from '../format.ts';
import { maskFields, maskSecrets } from '../mask.ts';
import { asNumber } from '../values.ts';
import { EpisodeFinder, type RecordResult } from './episodes.ts';
import { readValues } from './json-values.ts';
import type { Chunks } from './lines.ts';
import { RewardScaler } from './rewards.ts';
import { readOrSkip, type Skipped } from './skipped.ts';

export interface ReadOptions {
  /** The range of the file's rewards, where it is not 0 to 1. */
  scale?: Scale;
  /** Texts to mask wherever they occur, whatever their format. */
  knownKeys?: readonly string[];
}

export type ReadResult = ReadEpisode | Skipped;

/** The file has no episode and nothing invalid, like those that Claude Code leaves for unused sessions. */
export class EmptyFileError extends UserError {}

/** After this many unrecognised records with no recognised one, the file is rejected. */
const MAX_UNKNOWN_RECORDS = 1000;
const MAX_CACHED_PROMPTS = 20;

/**
 * Reads a file of any known format into masked trajectories. Yields at least one or throws a `UserError`. If it
 * throws after yielding, discard the results: their scale may be wrong.
 */
export async function* readTrajectories(
  chunks: Chunks,
  options: ReadOptions = {},
): AsyncGenerator<ReadResult> {
  const rewards = new RewardScaler(options.scale);
  const maskEpisode = createTrajectoryMasker(options.knownKeys);
  let firstSkip: Skipped | undefined;
  let hasEpisode = false;
  for await (const finding of findEpisodes(chunks)) {
    const result = 'skipped' in finding ? finding : applyScore(finding, rewards);
    // After an out-of-range reward, the rest of the file is read only to find the range of its rewards.
    if (!rewards.isWithinScale) continue;
    if ('skipped' in result) firstSkip ??= result;
    else hasEpisode = true;
    yield 'skipped' in result ? result : { ...result, trajectory: maskEpisode(result.trajectory) };
  }
  if (!rewards.isWithinScale) throw rewards.createRangeError();
  if (hasEpisode) return;
  const message = `The file holds no episode${formatSkipSuffix(firstSkip)}.`;
  throw firstSkip ? new UserError('invalid', message) : new EmptyFileError('invalid', message);
}

/** The episodes of a file usually share a few system prompts and one tool list, which are then masked only once. */
function createTrajectoryMasker(knownKeys?: readonly string[]): (trajectory: Trajectory) => Trajectory {
  const maskedPrompts = new Map<string, string>();
  let [lastTools, maskedTools]: Trajectory['tools'][] = [];
  return ({ systemPrompt, tools, ...rest }) => {
    if (maskedPrompts.size > MAX_CACHED_PROMPTS) maskedPrompts.clear();
    if (!isDeepStrictEqual(tools, lastTools))
      [lastTools, maskedTools] = [tools, maskFields(tools, knownKeys)];
    return {
      ...maskFields(rest, knownKeys),
      ...(systemPrompt !== undefined && {
        systemPrompt: maskedPrompts.getOrInsertComputed(systemPrompt, () =>
          maskSecrets(systemPrompt, knownKeys),
        ),
      }),
      ...(maskedTools && { tools: maskedTools }),
    };
  };
}

async function* findEpisodes(chunks: Chunks): AsyncGenerator<RecordResult> {
  const finder = new EpisodeFinder();
  const waiting: RecordResult[] = [];
  for await (const entry of readValues(chunks)) {
    for (const finding of 'skipped' in entry ? [entry] : finder.add(entry)) {
      waiting.push(finding);
      if (finder.hasRecognised) yield* waiting.splice(0);
      else if (waiting.length === MAX_UNKNOWN_RECORDS) throw createUnknownFormatError(waiting[0]);
    }
  }
  if (!finder.hasRecognised) throw createUnknownFormatError(waiting[0]);
  yield* waiting;
  yield* finder.finish();
}

function applyScore(
  { format, trajectory, reward, unread, location }: Exclude<RecordResult, Skipped>,
  rewards: RewardScaler,
): ReadResult {
  return readOrSkip(location, () => ({
    format,
    trajectory: { ...trajectory, score: rewards.toScore(reward, location) ?? trajectory.score },
    reward: asNumber(reward),
    unread,
  }));
}

function createUnknownFormatError(first: RecordResult | undefined): UserError {
  if (!first) return new EmptyFileError('invalid', `The file is empty. ${KNOWN_FORMATS}`);
  return new UserError(
    'invalid',
    `The file holds no trajectory in a known format${formatSkipSuffix(first)}. ${KNOWN_FORMATS}`,
  );
}

function formatSkipSuffix(finding: RecordResult | undefined): string {
  return finding && 'skipped' in finding ? ` (${finding.skipped.place}: ${finding.skipped.reason})` : '';
}
