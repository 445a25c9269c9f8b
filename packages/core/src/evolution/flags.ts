import { z } from 'zod';
import { editGraph } from '../graph/apply.ts';
import { type Change, diffGraphs } from '../graph/diff.ts';
import { EDGE_TEXTS, type Graph } from '../graph/graph.ts';
import { toText } from '../text.ts';
import type { Task } from '../trajectory/task.ts';
import type { RejectedProposal } from './refiner.ts';

/** A warning for reviewers. It never changes a verdict. */
export const flagSchema = z.object({
  code: z.enum(['copies-task', 'sharp-growth', 'near-repeat']),
  message: z.string(),
});
export type Flag = z.infer<typeof flagSchema>;

const NGRAM_LENGTH = 6;
const SHARP_GROWTH = { factor: 1.5, elements: 8 };
const MIN_REPEAT_SIMILARITY = 0.8;

export function flagChanges(
  retained: Graph,
  changes: readonly Change[],
  training: readonly Task[],
  memory: readonly RejectedProposal[],
): Flag[] {
  return [
    detectCopiedTask(changes, training),
    detectSharpGrowth(retained, changes),
    detectNearRepeat(retained, changes, memory),
  ].filter((flag) => flag !== null);
}

function detectCopiedTask(changes: readonly Change[], training: readonly Task[]): Flag | null {
  const old = new Set(changes.flatMap(({ before }) => getTexts(before)).flatMap(getNgrams));
  const written = new Set(changes.flatMap(({ after }) => getTexts(after)).flatMap(getNgrams));
  if (written.size === 0) return null;
  for (const task of training) {
    const phrases = [task.input, task.expected].map(toText).flatMap(getNgrams);
    const copied = phrases.find((phrase) => written.has(phrase) && !old.has(phrase));
    if (copied)
      return { code: 'copies-task', message: `Copies "${copied}" from the training task ${task.id}.` };
  }
  return null;
}

function detectSharpGrowth({ nodes, edges }: Graph, changes: readonly Change[]): Flag | null {
  const countByStatus = (expected: Change['status']): number =>
    changes.filter(({ status }) => status === expected).length;
  const before = nodes.length + edges.length;
  const after = before + countByStatus('added') - countByStatus('removed');
  if (after < before * SHARP_GROWTH.factor || after - before < SHARP_GROWTH.elements) return null;
  return { code: 'sharp-growth', message: `Grows the graph from ${before} to ${after} nodes and edges.` };
}

function detectNearRepeat(
  retained: Graph,
  changes: readonly Change[],
  memory: readonly RejectedProposal[],
): Flag | null {
  const features = extractFeatures(changes);
  const similar = memory.findLast(({ edits }) => {
    const rejectedFeatures = extractFeatures(diffGraphs(retained, editGraph(retained, edits)));
    const shared = features.intersection(rejectedFeatures).size;
    return shared > 0 && shared / (features.size + rejectedFeatures.size - shared) >= MIN_REPEAT_SIMILARITY;
  });
  return similar
    ? { code: 'near-repeat', message: `Nearly repeats an earlier proposal (${similar.verdict}).` }
    : null;
}

/** One feature per changed element and status, and one per word added to it. */
function extractFeatures(changes: readonly Change[]): Set<string> {
  return new Set(
    changes.flatMap(({ key, status, before, after }) => {
      const old = new Set(getTexts(before).flatMap(splitWords));
      const added = getTexts(after)
        .flatMap(splitWords)
        .filter((word) => !old.has(word));
      return [status, ...added].map((feature) => `${key} ${feature}`);
    }),
  );
}

function getTexts(element: Change['after']): string[] {
  if (!element) return [];
  return 'id' in element ? [element.description] : EDGE_TEXTS.map((field) => element[field] ?? '');
}

/** Chinese has no spaces, so each of its characters counts as a word. */
function splitWords(text: string): string[] {
  return text.toLowerCase().match(/\p{Script=Han}|[^\P{L}\p{Script=Han}]+|\p{N}+/gu) ?? [];
}

function getNgrams(text: string): string[] {
  const words = splitWords(text);
  return words.slice(NGRAM_LENGTH - 1).map((_, from) => words.slice(from, from + NGRAM_LENGTH).join(' '));
}
