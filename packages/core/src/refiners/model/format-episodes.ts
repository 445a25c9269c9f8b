import type { TrainingEpisode } from '../../evolution/refiner.ts';
import { estimateTokens } from '../../text.ts';
import { type EpisodeContext, type EpisodeFormat, formatEpisode } from './format-episode.ts';
import { rankEpisodes } from './select-episodes.ts';

const MAX_EPISODE_COUNT = 12;
/** An episode that does not fit is tried with its long values elided to each of these lengths in turn. */
const VALUE_LENGTHS = [4000, 1200, 400];
const MIN_STEP_TOKENS = 5;
const CONTRAST_SIZE = 2;

/** Whole episodes, as many as fit in `tokenLimit`. */
export function formatEpisodes(
  episodes: readonly TrainingEpisode[],
  context: EpisodeContext,
  tokenLimit: number,
): string {
  const ranked = rankEpisodes(episodes).slice(0, MAX_EPISODE_COUNT);
  const texts: string[] = [];
  let remainingTokens = tokenLimit;
  for (const [index, entry] of ranked.entries()) {
    // The first two, a low and a high score, are always shown, so the first leaves half of the limit to the second.
    const isRequired = index < CONTRAST_SIZE;
    const allowance = index === 0 && ranked.length > 1 ? remainingTokens / CONTRAST_SIZE : remainingTokens;
    const text = listFormats(entry.episode.steps.length, isRequired)
      .filter(({ maxStepCount }) => maxStepCount * MIN_STEP_TOKENS < allowance)
      .map((format) => formatEpisode(entry, context, format))
      .find((candidate) => estimateTokens(candidate) < allowance);
    if (text === undefined) continue;
    texts.push(text);
    remainingTokens -= estimateTokens(text) + 1;
  }
  return texts.join('\n\n');
}

/** From the most complete to the shortest. Steps are omitted only from a required episode that cannot fit whole. */
function* listFormats(stepCount: number, mayOmitSteps: boolean): Generator<EpisodeFormat> {
  for (const maxValueLength of VALUE_LENGTHS) yield { maxValueLength, maxStepCount: stepCount };
  if (!mayOmitSteps) return;
  for (let maxStepCount = stepCount; maxStepCount > 0; maxStepCount = Math.floor(maxStepCount * 0.8)) {
    yield { maxValueLength: Math.min(...VALUE_LENGTHS) / 2, maxStepCount };
  }
}
