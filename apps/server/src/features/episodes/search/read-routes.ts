import { type EpisodeRoute, findRepeatedTasks } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { selectPaths } from '../queries/episode-search.ts';
import type { Selection } from '../queries/selection.ts';

/** The actions of the selected episodes, decoded as they are iterated. */
export function readRoutes(
  db: Db,
  selection: Selection,
): { routes: IteratorObject<EpisodeRoute>; simulated: boolean } {
  const { ids, paths, scores, taskKeys, simulated } = selectPaths(db, selection);
  const repeatedTasks = findRepeatedTasks(taskKeys, scores);
  const routes = ids.values().map((id, index) => {
    const { steps, unfinished } = selection.alphabet.decode(paths[index] ?? '');
    return { id, steps, unfinished, score: scores[index] ?? null, repeatedTask: repeatedTasks[index] };
  });
  return { routes, simulated };
}
