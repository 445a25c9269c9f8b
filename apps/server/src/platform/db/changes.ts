import type { Topic } from '@procgraph/api';
import type { Db } from './database.ts';

/** Returns a function that names the topics that any process has written to since it was last called. */
export function watchChanges(db: Db): () => Topic[] {
  const seen = new Map<Topic, number>();
  const getChangedTopics = (): Topic[] => {
    const rows = db.all<{ topic: Topic; count: number }>('SELECT * FROM changes');
    const changed = rows.filter(({ topic, count }) => seen.get(topic) !== count);
    for (const { topic, count } of changed) seen.set(topic, count);
    return changed.map(({ topic }) => topic);
  };
  getChangedTopics();
  return getChangedTopics;
}
