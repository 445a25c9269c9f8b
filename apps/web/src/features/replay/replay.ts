import type { GraphUsage, StoredEpisode } from '@procgraph/api';
import {
  type Adherence,
  type ExplainedLocation,
  explainLocation,
  type Graph,
  locate,
  type ReplayedStep,
  type StepFlag,
} from '@procgraph/core';
import { CircleAlert, type LucideIcon, MapPinOff, Repeat2, ShieldAlert } from 'lucide-react';

export interface NamedGraph {
  graph: Graph;
  /** Such as `v3` or `the draft`. */
  name: string;
  /** Null for a graph that is not a version or a candidate, such as the draft. Such a graph has no usage counts. */
  source: { version: number } | { candidate: number } | null;
}

/** An episode replayed against a graph. An index selects a step; the number of steps selects the episode's end. */
export interface Replay {
  episode: StoredEpisode;
  against: NamedGraph;
  /** The graph whose guidance `against` is compared with, if that is another graph. */
  baseline: NamedGraph | undefined;
  /** The agent's tools, which determine the nodes that no call can locate at. */
  toolNames: readonly string[];
  steps: ReplayedStep[];
  /** By step index, against the graph that guided the episode. Empty if none did. */
  adherence: (Adherence | null)[];
}

/** What the transcript, the canvas and the detail panel are given. */
export interface PaneProps {
  replay: Replay;
  index: number;
  usage: GraphUsage | undefined;
  selectedEdge: string | undefined;
  onSelectEdge(key: string | undefined): void;
  onSeek(index: number): void;
  className: string;
}

interface FlagStyle {
  name: string;
  icon: LucideIcon;
  /** The shortcut that jumps to the next step with this flag. */
  key: string;
  color: string;
}

export const FLAG_STYLES: Record<StepFlag, FlagStyle> = {
  miss: { name: 'miss', icon: MapPinOff, key: 'm', color: 'text-warn' },
  error: { name: 'error', icon: CircleAlert, key: 'e', color: 'text-bad' },
  repeat: { name: 'repeated action', icon: Repeat2, key: 'r', color: 'text-muted' },
  'skipped-checkpoint': { name: 'skipped checkpoint', icon: ShieldAlert, key: 'c', color: 'text-bad' },
};

/** The agent's location when it decided step `index`, or its final location. */
export function getLocation({ against: { graph }, steps }: Replay, index: number): ExplainedLocation {
  const known = steps[index]?.before ?? steps.at(-1)?.after;
  if (known) return known;
  const start = locate(graph, []);
  return { ...start, explanation: explainLocation(graph, start, null) };
}

/** The index of the step that began the decision at `index`. Parallel calls share one decision. */
export function getDecisionIndex({ episode: { steps } }: Replay, index: number): number {
  let first = index;
  while (first > 0 && steps[first]?.parallel) first--;
  return first;
}

/** Wraps around to the first flagged step after the last. */
export function findNextFlagged({ steps }: Replay, flag: StepFlag, after: number): number | undefined {
  const flagged = steps.flatMap(({ flags }, index) => (flags.includes(flag) ? index : []));
  return flagged.find((index) => index > after) ?? flagged[0];
}

const CONVERSATION_SOURCES = ['proxy', 'otlp'];

/** A recorded conversation is `finished` after each reply, and its next turn makes it `running` again. */
export function canContinue({ status, source, score }: StoredEpisode): boolean {
  return status === 'running' || (CONVERSATION_SOURCES.includes(source) && score === null);
}
