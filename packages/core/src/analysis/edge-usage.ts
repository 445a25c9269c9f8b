import { z } from 'zod';
import { type Graph, type GraphEdge, getEdgeKey } from '../graph/graph.ts';
import type { Step } from '../trajectory/trajectory.ts';
import { computeAdherence } from './adherence.ts';
import { computeContrast, contrastSchema } from './contrast.ts';
import { type ScoredSteps, TrafficCounter } from './traffic.ts';

export const edgeUsageSchema = z.object({
  /** The edge's key. */
  key: z.string(),
  /** The number of episodes in which the edge was served as a next step. */
  served: z.int(),
  /** Of those episodes, the ones that took the edge when it was served, against the ones that never did. */
  followed: contrastSchema,
});

export type EdgeUsage = z.infer<typeof edgeUsageSchema>;

/** Counts how often each edge of `graph` was served and followed, in episodes that `graph` guided. */
export class EdgeUsageCounter {
  readonly #graph: Graph;
  readonly #served = new TrafficCounter<GraphEdge>();
  readonly #followed = new TrafficCounter<GraphEdge>();

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  add(episode: Omit<ScoredSteps, 'steps'> & { steps: readonly Step[] }): void {
    const decisions = computeAdherence(this.#graph, episode.steps, !episode.unfinished);
    const served = decisions.flatMap((decision) => decision?.served ?? []);
    const taken = decisions.flatMap((decision) => decision?.taken ?? []);
    this.#served.add(served, episode);
    this.#followed.add(taken, episode);
  }

  listUsage(): EdgeUsage[] {
    return this.#graph.edges.map((edge) => {
      const served = this.#served.getTraffic(edge);
      const followed = computeContrast(this.#followed.getTraffic(edge), served);
      return { key: getEdgeKey(edge), served: served.episodes, followed };
    });
  }
}
