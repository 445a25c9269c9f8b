/** Every node reached, mapped to the node it was first reached from (null for an origin). */
export type ReachableNodes = ReadonlyMap<string, string | null>;

/** Breadth-first, so that `getShortestPath` can follow the result back to an origin. */
export function findReachableNodes(
  origins: Iterable<string>,
  listNeighbours: (id: string) => Iterable<string>,
): ReachableNodes {
  const reached = new Map<string, string | null>();
  for (const origin of origins) reached.set(origin, null);
  // A Map iterator also visits what is added meanwhile, which makes it the queue.
  for (const id of reached.keys()) {
    for (const neighbour of listNeighbours(id)) if (!reached.has(neighbour)) reached.set(neighbour, id);
  }
  return reached;
}

export function getShortestPath(reached: ReachableNodes, id: string): string[] {
  const path: string[] = [];
  for (let current: string | null = id; current !== null; current = reached.get(current) ?? null)
    path.push(current);
  return path.reverse();
}
