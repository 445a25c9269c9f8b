import { type ReactNode, useState } from 'react';
import { Button } from './button.tsx';
import { formatNumber } from './format.ts';

interface PagedProps<Item> {
  items: readonly Item[];
  /** The minimum number of items to render. */
  size?: number;
  children(shown: readonly Item[]): ReactNode;
}

/** Renders the first items of a long list, with a Show more button. */
export function Paged<Item>({ items, size = 100, children }: PagedProps<Item>): ReactNode {
  const [requestedCount, setRequestedCount] = useState(0);
  const count = Math.max(requestedCount, size);
  return (
    <>
      {children(items.slice(0, count))}
      {items.length > count && (
        <Button variant="ghost" className="m-2" onClick={() => setRequestedCount(count * 2)}>
          Show more ({formatNumber(items.length - count)} left)
        </Button>
      )}
    </>
  );
}
