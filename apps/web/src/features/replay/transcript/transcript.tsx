import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { PaneProps } from '../replay.ts';
import { TranscriptRow } from './transcript-row.tsx';

const ESTIMATED_ROW_HEIGHT = 140;
/** Keeps part of the adjacent rows visible around the current one. */
const SCROLL_PADDING = 48;

/** The whole conversation as a virtualized list. Seeking scrolls it, and scrolling past the current step seeks. */
export function Transcript({ replay, index, onSeek, className }: PaneProps): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const isUserScrolling = useRef(false);
  const virtualizer = useVirtualizer({
    count: replay.steps.length + 1,
    estimateSize: () => ESTIMATED_ROW_HEIGHT,
    getScrollElement: () => scroller.current,
    overscan: 3,
    scrollPaddingStart: SCROLL_PADDING,
    scrollPaddingEnd: SCROLL_PADDING,
    useFlushSync: false,
  });

  useLayoutEffect(() => {
    // Deferred until the canvas has been updated too, so that the page is laid out once.
    if (!isUserScrolling.current)
      queueMicrotask(() => virtualizer.scrollToIndex(index, { align: index === 0 ? 'start' : 'auto' }));
    isUserScrolling.current = false;
  }, [virtualizer, index]);

  const markUserScroll = (): void => {
    isUserScrolling.current = true;
  };
  const seekToVisibleRow = (): void => {
    const { startIndex, endIndex } = virtualizer.range ?? { startIndex: index, endIndex: index };
    if (!isUserScrolling.current || (index >= startIndex && index <= endIndex))
      isUserScrolling.current = false;
    // The first and last rows of the range are usually cut off.
    else if (index < startIndex) onSeek(Math.min(startIndex + 1, endIndex));
    else onSeek(startIndex === 0 ? 0 : Math.max(endIndex - 1, startIndex));
  };

  const rows = virtualizer.getVirtualItems();
  return (
    <section
      ref={scroller}
      aria-label="Transcript"
      className={clsx('overflow-auto contain-strict [overflow-anchor:none]', className)}
      onWheel={markUserScroll}
      onTouchMove={markUserScroll}
      onPointerDown={({ target, currentTarget }) => target === currentTarget && markUserScroll()}
      onKeyDown={({ key }) => key.startsWith('Page') && markUserScroll()}
      onScrollEnd={({ target, currentTarget }) => target === currentTarget && seekToVisibleRow()}
    >
      <ol aria-label="Steps" className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {rows.map((row) => (
          <li
            key={row.key}
            ref={virtualizer.measureElement}
            data-index={row.index}
            aria-current={row.index === index && 'step'}
            className="absolute inset-x-0"
            style={{ transform: `translateY(${row.start}px)` }}
          >
            <TranscriptRow
              replay={replay}
              index={row.index}
              isCurrent={row.index === index}
              onSeek={onSeek}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}
