import { QueryObserver } from '@tanstack/react-query';
import { expect, onTestFinished, test, vi } from 'vitest';
import { invalidateTopics, queryClient } from './query-client.ts';

/** Subscribes to a query whose fetches stay pending until the test resolves them. */
function observeQuery(topic) {
  const resolvers = [];
  const observer = new QueryObserver(queryClient, {
    queryKey: [topic],
    queryFn: () => new Promise((resolve) => resolvers.push(resolve)),
    meta: { topics: [topic] },
  });
  onTestFinished(observer.subscribe(() => {}));
  onTestFinished(() => queryClient.clear());
  const resolveFetch = async (data) => {
    resolvers.at(-1)(data);
    await vi.waitFor(() => expect(observer.getCurrentResult().data).toBe(data));
  };
  return { answers: resolvers, settle: resolveFetch };
}

test('invalidations during a pending fetch cause exactly one refetch after it ends', async () => {
  const { answers: resolvers, settle: resolveFetch } = observeQuery('runs');
  for (let change = 0; change < 5; change++) invalidateTopics(['runs']);
  expect(resolvers).toHaveLength(1);
  await resolveFetch('old');
  expect(resolvers).toHaveLength(2);
  await resolveFetch('new');
  expect(resolvers).toHaveLength(2);
});

test('a change refetches only what depends on its topic', async () => {
  const [runs, tasks] = [observeQuery('runs'), observeQuery('tasks')];
  await Promise.all([runs.settle('runs'), tasks.settle('tasks')]);
  invalidateTopics(['tasks']);
  expect([runs.answers.length, tasks.answers.length]).toEqual([1, 2]);
});
