import { matchAction, RESPOND, resolveNodeId } from '../graph/actions.ts';
import { compileCallMatcher } from '../graph/call-pattern.ts';
import { listCheckpointNames } from '../graph/check-checkpoint.ts';
import type { Graph, GraphEdge } from '../graph/graph.ts';
import { type Checkpoint, DEFAULT_POLICY, type Policy } from '../graph/policy.ts';
import { type Location, locateAll } from '../guidance/locate.ts';
import type { Step } from '../trajectory/trajectory.ts';
import { explainLocation } from './explain-location.ts';
import { getTransitionFinder, type NodeTransition } from './node-transitions.ts';

export const STEP_FLAGS = ['miss', 'error', 'repeat', 'skipped-checkpoint'] as const;
export type StepFlag = (typeof STEP_FLAGS)[number];

export interface ExplainedLocation extends Location {
  explanation: string;
}

export interface ReplayedStep {
  /** Where the step was decided. For a parallel call, that is before the first of its siblings. */
  before: ExplainedLocation;
  after: ExplainedLocation;
  /** Null when it cannot be determined: after a miss, or for a reply that matches no node. */
  followed: boolean | null;
  /** The edges it followed. */
  edges: GraphEdge[];
  flags: StepFlag[];
  /** The index of the earlier step that this one repeats. */
  repeats: number | null;
  skipped: Checkpoint[];
}

/** Replays `steps` against `graph`, which need not be the graph that guided them. */
export function replayEpisode(
  graph: Graph,
  steps: readonly Step[],
  policy: Policy = DEFAULT_POLICY,
): ReplayedStep[] {
  const locations = locateAll(graph, steps);
  const transitions = getTransitionFinder(graph).findForSteps(steps, locations);
  const getExplainedLocation = (index: number): ExplainedLocation => {
    const location = locations[index] ?? { node: null, match: 'miss' };
    return { ...location, explanation: explainLocation(graph, location, steps[index - 1] ?? null) };
  };
  const detectRepeat = createRepeatDetector();
  const trackCheckpoints = createCheckpointTracker(graph, policy, locations[0]?.node ?? null);

  let before = getExplainedLocation(0);
  return steps.map((step, index) => {
    if (!step.parallel) before = getExplainedLocation(index);
    const transition = transitions[index] ?? null;
    const miss = step.action !== RESPOND && !matchAction(graph, step.action, step.input);
    const [repeats, skipped] = [detectRepeat(step, index), trackCheckpoints(step, transition)];
    const flagStates = {
      miss,
      error: step.error !== null,
      repeat: repeats !== null,
      'skipped-checkpoint': skipped.length > 0,
    };
    const isUndetermined = !transition && !(miss && before.node !== null);
    return {
      before,
      after: getExplainedLocation(index + 1),
      followed: isUndetermined ? null : Boolean(transition?.edges.length),
      edges: transition?.edges ?? [],
      flags: STEP_FLAGS.filter((flag) => flagStates[flag]),
      repeats,
      skipped,
    };
  });
}

/** A call is a repeat if it has an earlier call's input and either directly follows it or has the same result. */
function createRepeatDetector(): (step: Step, index: number) => number | null {
  const latest = new Map<string, { step: Step; index: number }>();
  let lastCall = -1;
  return (step, index) => {
    if (step.action === RESPOND) return null;
    const key = `${step.action}\0${step.input}`;
    const earlier = latest.get(key);
    const sameResult = earlier?.step.observation === step.observation && earlier.step.error === step.error;
    const repeats = earlier && (sameResult || earlier.index === lastCall) ? earlier.index : null;
    latest.set(key, { step, index: index });
    lastCall = index;
    return repeats;
  };
}

/** A required node counts as passed once it succeeded in an earlier decision or a transition crossed it. */
function createCheckpointTracker(
  graph: Graph,
  { checkpoints }: Policy,
  entry: string | null,
): (step: Step, transition: NodeTransition | null) => Checkpoint[] {
  // A compound command locates at one node but may match several, so calls are matched by name and not by location.
  const compileName = (name: string): { node: string; matches(step: Step): boolean } => {
    const matchers = listCheckpointNames(graph, name).map(compileCallMatcher);
    return {
      node: resolveNodeId(graph, name),
      matches: ({ action, input }) => matchers.some((matches) => matches(action, input)),
    };
  };
  const states = checkpoints.map((checkpoint) => {
    const [guarded, guard] = [compileName(checkpoint.before), compileName(checkpoint.require)];
    return { checkpoint, guarded, guard, isPassed: guard.node === entry, isPending: false };
  });

  return (step, transition) =>
    states.flatMap((state) => {
      if (!step.parallel) state.isPassed ||= state.isPending;
      let isSkipped = false;
      for (const nodeId of transition?.via ?? []) {
        isSkipped ||= nodeId === state.guarded.node && !state.isPassed;
        state.isPassed ||= nodeId === state.guard.node;
      }
      isSkipped ||= !state.isPassed && state.guarded.matches(step);
      state.isPending ||= step.error === null && state.guard.matches(step);
      return isSkipped ? state.checkpoint : [];
    });
}
