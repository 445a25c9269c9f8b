import { findRepeatedTasks, getTaskKey, type TaskKey } from '../../analysis/repeated-tasks.ts';
import type { TrainingEpisode } from '../../evolution/refiner.ts';
import { matchAction, RESPOND } from '../../graph/actions.ts';
import { END, type Graph, START } from '../../graph/graph.ts';
import { getGraphIndex } from '../../graph/graph-index.ts';
import { locateAll } from '../../guidance/locate.ts';
import { getFeature } from './edge-notes.ts';
import { extractWords, matchesFeature, type SplitFeature, type WordSets } from './split-feature.ts';

export type ScoredEpisode = TrainingEpisode & { score: number; repeatedTask?: TaskKey };

export function selectScoredEpisodes(episodes: readonly TrainingEpisode[]): ScoredEpisode[] {
  const repeatedTasks = findRepeatedTasks(
    episodes.map(getTaskKey),
    episodes.map(({ score }) => score),
  );
  return episodes.flatMap((episode, index) =>
    episode.score === null ? [] : { ...episode, score: episode.score, repeatedTask: repeatedTasks[index] },
  );
}

/** One decision of one episode, with the words that the agent had before it. An action with no node is identified by its name. */
export interface Choice extends WordSets {
  episode: ScoredEpisode;
  source: string;
  target: string;
  /**
   * Choices are compared only within a stratum: every condition in the graph evaluates the same for them, and they
   * belong to one repeated task, or all to tasks with a single attempt.
   */
  stratum: string;
}

export function getEndNode(graph: Graph): string {
  return matchAction(graph, END)?.node ?? END;
}

export function extractChoices(graph: Graph, episodes: readonly ScoredEpisode[]): Choice[] {
  const choices = episodes.flatMap((episode) => extractDecisions(graph, episode));
  return [...Map.groupBy(choices, ({ source }) => source)].flatMap(([source, nodeChoices]) => {
    const features = findKnownFeatures(graph, source);
    return nodeChoices.map((choice) => ({
      ...choice,
      stratum: JSON.stringify([
        choice.episode.repeatedTask,
        ...features.map((feature) => matchesFeature(feature, choice)),
      ]),
    }));
  });
}

/** The features that earlier rounds wrote as conditions and that apply at `node`: its own, and any about the task. */
export function findKnownFeatures({ edges }: Graph, node: string): SplitFeature[] {
  return edges.flatMap((edge) => {
    const feature = getFeature(edge);
    return feature && (edge.source === node || feature.scope === 'task') ? [feature] : [];
  });
}

function extractDecisions(graph: Graph, episode: ScoredEpisode): Omit<Choice, 'stratum'>[] {
  const { steps } = episode;
  const entry = getGraphIndex(graph).entry ?? START;
  const locations = locateAll(graph, steps);
  const task = extractWords(episode.task);

  return steps.flatMap(({ action, input, parallel, guidance }, index) => {
    if (parallel) return [];
    const previous = steps[index - 1];
    // An agent whose conversation restarts is back at the entry, whatever it did last.
    const source =
      guidance?.match === 'start' ? entry : (locations[index]?.node ?? previous?.action ?? entry);
    const isFinalReply = action === RESPOND && index === steps.length - 1;
    const target = matchAction(graph, action, input)?.node ?? (isFinalReply ? getEndNode(graph) : action);
    const result = extractWords(previous?.error ?? previous?.observation ?? '');
    return [{ episode, source, target, words: { task, result } }];
  });
}
