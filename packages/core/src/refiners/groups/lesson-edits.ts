import type { TrainingEpisode } from '../../evolution/refiner.ts';
import { createEditSet, type EditSet } from '../../graph/edits.ts';
import { EDGE_TEXTS, type Graph, type GraphEdge, getEdgeKey, makeEdge } from '../../graph/graph.ts';
import { getGraphIndex } from '../../graph/graph-index.ts';
import { listDecisionEdges } from '../../guidance/pass-through.ts';
import type { EpisodeQuestions, Lesson } from './questions.ts';
import { type Deviation, listTransitions, type Transition } from './route.ts';

/** The graph with this round's earlier lessons, and without them. */
interface Graphs {
  graph: Graph;
  retained: Graph;
}

/** The edits that make `graph` teach `lesson`. Null if the lesson yields none. */
export async function requestLessonEdits(
  questions: EpisodeQuestions,
  graphs: Graphs,
  lesson: Lesson,
): Promise<EditSet | null> {
  const edges = lesson.deviation
    ? await requestRouteEdges(questions, graphs, lesson, lesson.deviation)
    : await requestRewording(questions, graphs, lesson);
  if (edges.length === 0) return null;
  const ids = new Set(edges.flatMap(({ source, target }) => [source, target]));
  const newIds = ids.difference(getGraphIndex(graphs.graph).nodes);
  return createEditSet({
    add_nodes: [...newIds].map((id) => ({ id, type: 'ACTION', description: '' })),
    add_edges: edges,
  });
}

/** For an episode that took the wrong route: the edges that the right one lacks, and the conditions at its fork. */
async function requestRouteEdges(
  questions: EpisodeQuestions,
  graphs: Graphs,
  { episode, route }: Lesson,
  deviation: Deviation,
): Promise<GraphEdge[]> {
  const { graph } = graphs;
  const transitions = listTransitions(graph, route);
  const missing = transitions.filter((transition) => !findEdge(graph, transition));
  const branches = missing.filter(({ source }) => getGraphIndex(graph).nodes.has(source));
  // A route that leaves the graph at two nodes is more often a model error than a repair.
  if (branches.length > 1) return [];
  const [branch = deviation] = branches;
  const alternatives = listDecisionEdges(graph, branch.source).filter(
    ({ target }) => target !== branch.target,
  );
  const alternative = alternatives.find(({ target }) => target === deviation.takenTarget) ?? alternatives[0];
  if (missing.length === 0 && !alternative) return requestGuidance(questions, graphs, episode, deviation);
  if (alternative && isEdited(graphs, alternative)) return [];

  const edges: GraphEdge[] = [];
  for (const transition of missing) {
    // The episode made the steps before its deviation unaided.
    const needsGuidance = transitions.indexOf(transition) >= deviation.index;
    const guidance = (needsGuidance && (await questions.requestGuidance(episode, transition.target))) || null;
    edges.push(makeEdge(transition.source, transition.target, { guidance }));
  }
  if (!alternative) return edges;
  const conditions = await questions.requestConditions(episode, branch, alternative.target);
  const branchEdge = findEdge(graph, branch) ?? edges.find(({ source }) => source === branch.source);
  if (!conditions || !branchEdge) return [];
  return [
    ...edges,
    { ...branchEdge, condition: conditions.fact },
    { ...alternative, condition: conditions.opposite },
  ];
}

/** For an episode that took the right route: new guidance for the step at which it went wrong. */
async function requestRewording(
  questions: EpisodeQuestions,
  graphs: Graphs,
  lesson: Lesson,
): Promise<GraphEdge[]> {
  const index = await questions.requestMistakeIndex(lesson.episode);
  const transition = index === undefined ? undefined : listTransitions(graphs.graph, lesson.route)[index];
  return transition ? requestGuidance(questions, graphs, lesson.episode, transition) : [];
}

async function requestGuidance(
  questions: EpisodeQuestions,
  graphs: Graphs,
  episode: TrainingEpisode,
  transition: Transition,
): Promise<GraphEdge[]> {
  const edge = findEdge(graphs.graph, transition);
  if (!edge || isEdited(graphs, edge)) return [];
  const guidance = await questions.requestGuidance(episode, edge.target);
  return guidance ? [{ ...edge, guidance }] : [];
}

function findEdge(graph: Graph, { source, target }: Transition): GraphEdge | undefined {
  return listDecisionEdges(graph, source).find((edge) => edge.target === target);
}

/** An edge that an earlier lesson wrote is left alone, since that lesson's failure is the more common. */
function isEdited({ retained }: Graphs, edge: GraphEdge): boolean {
  const original = getGraphIndex(retained).edges.get(getEdgeKey(edge));
  return !original || EDGE_TEXTS.some((field) => edge[field] !== original[field]);
}
