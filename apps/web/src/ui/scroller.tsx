import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** A keyboard-focusable scroll container. */
export function Scroller({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <div tabIndex={0} className={clsx('relative overflow-auto -outline-offset-2', className)} {...props} />
  );
}
