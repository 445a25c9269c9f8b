import type { Graph } from '../../graph/graph.ts';
import { getGraphIndex } from '../../graph/graph-index.ts';
import { type Choice, findKnownFeatures } from './choices.ts';
import { type Contrast, createContrastFunction, getWeight } from './contrast.ts';
import { findBestFeature, listFeatureOptions, type RatedFeature } from './feature-search.ts';
import { matchesFeature, type SplitFeature } from './split-feature.ts';
import { type Mask, WordIndex } from './word-index.ts';

/** At `source`, when `feature` matches, one next step went with higher scores and another with lower. */
export interface Finding extends RatedFeature {
  source: string;
  better: string | null;
  worse: string | null;
  /** `step`: episodes that took `target` against the rest. `feature`: those that took it, with the feature and without. */
  evidence: Contrast & { by: 'step' | 'feature'; target: string };
  /** The ids of a high-scoring episode that agrees with the advice, and of a lower-scoring one that does not. */
  examples?: [number, number];
}

/** In standard errors. It is low because the gate makes the final decision. */
const MIN_MERIT = 1.6;
/** The z-score that the other step of a finding needs in order to be named. */
const MIN_ALTERNATIVE_Z = 1.3;

/** The choices that separate high scores from low, in descending order of merit. */
export function computeFindings(
  graph: Graph,
  choices: readonly Choice[],
  standardDeviation: number,
): Finding[] {
  return [...Map.groupBy(choices, ({ source }) => source)]
    .flatMap(([source, nodeChoices]) =>
      preferConditional([...computeNodeFindings(graph, source, nodeChoices, standardDeviation)]).map(
        (finding) => ({
          ...finding,
          examples: findExamples(finding, nodeChoices),
          worse: isWorseStepNeeded(finding, nodeChoices) ? null : finding.worse,
        }),
      ),
    )
    .filter(({ better, worse }) => better !== null || worse !== null)
    .filter(({ merit }) => merit >= MIN_MERIT)
    .sort((a, b) => b.merit - a.merit);
}

function findExamples(
  { feature, better, worse }: Finding,
  nodeChoices: readonly Choice[],
): Finding['examples'] {
  const ranked = nodeChoices
    .filter((choice) => matchesFeature(feature, choice))
    .sort((a, b) => b.episode.score - a.episode.score);
  const high = ranked.find(({ target }) => (better === null ? target !== worse : target === better))?.episode;
  const low = ranked.findLast(({ target }) =>
    worse === null ? target !== better : target === worse,
  )?.episode;
  return high?.id !== undefined && low?.id !== undefined && high.score > low.score
    ? [high.id, low.id]
    : undefined;
}

/** Whether some repeated task earned its best score only by the step that the finding would advise against. */
function isWorseStepNeeded({ feature, worse }: Finding, nodeChoices: readonly Choice[]): boolean {
  return [...Map.groupBy(nodeChoices, ({ episode }) => episode.repeatedTask)].some(([task, choices]) => {
    const getBestScore = (some: readonly Choice[]): number =>
      some.reduce((best, { episode }) => Math.max(best, episode.score), 0);
    const taken = choices.filter((choice) => choice.target === worse && matchesFeature(feature, choice));
    const episodesWithStep = new Set(taken.map(({ episode }) => episode));
    return (
      task !== undefined &&
      getBestScore(taken) > getBestScore(choices.filter(({ episode }) => !episodesWithStep.has(episode)))
    );
  });
}

/** If a step scores lower overall but not under some feature, its edge gets a condition instead of being deleted. */
function preferConditional(findings: readonly Finding[]): Finding[] {
  const narrowings = findings.filter(
    ({ evidence, merit }) => evidence.by === 'feature' && merit >= MIN_ALTERNATIVE_Z,
  );
  return findings.map((finding) => {
    const narrowing = finding.feature ? undefined : narrowings.find(({ worse }) => worse === finding.worse);
    return narrowing ? { ...narrowing, merit: Math.max(narrowing.merit, finding.merit) } : finding;
  });
}

function* computeNodeFindings(
  graph: Graph,
  source: string,
  nodeChoices: Choice[],
  standardDeviation: number,
): Generator<Finding> {
  const edges = getGraphIndex(graph).getOutgoing(source);
  const index = new WordIndex(nodeChoices);
  const options = listFeatureOptions(nodeChoices, index, findKnownFeatures(graph, source));
  const computeContrast = createContrastFunction(nodeChoices, standardDeviation);
  const masksByTarget = new Map(
    [...new Set(nodeChoices.map(({ target }) => target))].map((target) => [
      target,
      Uint8Array.from(nodeChoices, (choice) => Number(choice.target === target)),
    ]),
  );
  const contrastByStep = (targetMask: Mask, feature: SplitFeature | null): Contrast =>
    computeContrast(index.buildMask(feature), targetMask);
  /** The step that stands out most in a situation, upwards (1) or downwards (-1). */
  const findOutlier = (feature: SplitFeature | null, sign: number): string | null =>
    [...masksByTarget]
      .map(([target, targetMask]) => ({ target, z: sign * contrastByStep(targetMask, feature).z }))
      .filter(({ z }) => z >= MIN_ALTERNATIVE_Z)
      .sort((a, b) => b.z - a.z)[0]?.target ?? null;

  for (const [target, targetMask] of masksByTarget) {
    const helps = findBestFeature(options, (feature) => getWeight(contrastByStep(targetMask, feature)));
    const helped = { ...contrastByStep(targetMask, helps.feature), by: 'step', target } as const;
    yield { ...helps, source, better: target, worse: findOutlier(helps.feature, -1), evidence: helped };

    const harms = findBestFeature(options, (feature) => -getWeight(contrastByStep(targetMask, feature)));
    const harmed = { ...contrastByStep(targetMask, harms.feature), by: 'step', target } as const;
    yield { ...harms, source, better: findOutlier(harms.feature, 1), worse: target, evidence: harmed };

    // If nearly all episodes take an edge, compare those that have a feature with those that lack it.
    if (!edges.some((edge) => edge.target === target)) continue;
    const contrastByFeature = (feature: SplitFeature | null): Contrast =>
      computeContrast(targetMask, index.buildMask(feature));
    const misleads = findBestFeature(options, (feature) => -getWeight(contrastByFeature(feature)));
    const better = findOutlier(misleads.feature, 1);
    // Unless another step did better there, those tasks may just be harder.
    if (better === null || contrastByStep(targetMask, misleads.feature).z >= 0) continue;
    const misled = { ...contrastByFeature(misleads.feature), by: 'feature', target } as const;
    yield { ...misleads, source, better, worse: target, evidence: misled };
  }
}
