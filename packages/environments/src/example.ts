import { type Graph, type Policy, SPLITS, type Split, type Task } from '@procgraph/core';

/** A project that is ready to evolve. */
export interface Example {
  name: string;
  title: string;
  summary: string;
  /** A key of `ENVIRONMENTS`. */
  environment: string;
  graph: Graph;
  /** Like `tasks`, it is built on access, because every command loads the examples and few use them. */
  readonly policy: Policy;
  readonly tasks: Task[];
}

/** Makes a task of each item in turn, until every split has its size. */
export function assignSplits<Item>(
  prefix: string,
  items: readonly Item[],
  sizes: Record<Split, number>,
  buildFields: (item: Item, split: Split) => { input: string },
): Task[] {
  const remaining = [...items];
  return SPLITS.flatMap((split) =>
    remaining
      .splice(0, sizes[split])
      .map((item, index) => ({ id: `${prefix}-${split}-${index + 1}`, ...buildFields(item, split), split })),
  );
}
