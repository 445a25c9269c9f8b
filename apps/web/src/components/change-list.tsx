import { type Change, capitalize, EDGE_TEXTS, formatCount, formatEdgeName } from '@procgraph/core';
import { clsx } from 'clsx';
import { ChevronDown, ChevronUp, Minus, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Badge } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { PanelHeader } from '../ui/layout.tsx';
import { Paged } from '../ui/paged.tsx';
import { WordDiff } from '../ui/word-diff.tsx';

const STATUS_STYLES = {
  added: { tone: 'good', icon: Plus },
  removed: { tone: 'bad', icon: Minus },
  changed: { tone: 'warn', icon: Pencil },
} as const;

const LOOKAHEAD_COUNT = 100;

type Focus = Pick<Change, 'kind' | 'key'>;

interface ChangeListProps {
  changes: readonly Change[];
  /** Matches the `focus` and `onFocus` props of `GraphComparison`. */
  focus?: Focus | null;
  onFocus(element: Focus | null): void;
  /** Controls at the right of a change's heading. */
  renderActions?(change: Change): ReactNode;
  /** Replaces a change's word diffs. */
  renderBody?(change: Change): ReactNode;
  /** Shown below a change's word diffs. */
  renderFooter?(change: Change): ReactNode;
}

/** Steps through the changes of a diff, with word diffs of their texts. It fills its parent and scrolls. */
export function ChangeList({
  changes,
  focus,
  onFocus,
  renderActions,
  renderBody,
  renderFooter,
}: ChangeListProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const focusIndex = changes.findIndex(({ kind, key }) => kind === focus?.kind && key === focus.key);
  const focusChange = (index: number): void => {
    const change = changes.at(index % changes.length);
    if (change) onFocus({ kind: change.kind, key: change.key });
  };
  useEffect(() => {
    list.current?.children[focusIndex]?.scrollIntoView({ block: 'nearest' });
  }, [focusIndex]);

  return (
    <div className="flex size-full min-h-0 flex-col">
      <PanelHeader
        title={
          focusIndex < 0
            ? formatCount(changes.length, 'change')
            : `Change ${focusIndex + 1} of ${changes.length}`
        }
      >
        <IconButton
          icon={ChevronUp}
          label="Previous change"
          disabled={changes.length === 0}
          onClick={() => focusChange(Math.max(focusIndex, 0) - 1)}
        />
        <IconButton
          icon={ChevronDown}
          label="Next change"
          disabled={changes.length === 0}
          onClick={() => focusChange(focusIndex + 1)}
        />
      </PanelHeader>
      {changes.length === 0 && <p className="p-3 text-muted">The two graphs are the same.</p>}
      <div className="relative min-h-0 grow overflow-auto">
        <Paged items={changes} size={focusIndex + LOOKAHEAD_COUNT}>
          {(visibleChanges) => (
            <ol ref={list} aria-label="Changes">
              {visibleChanges.map((change, index) => (
                <li
                  key={`${change.kind} ${change.key}`}
                  aria-current={index === focusIndex}
                  className={clsx(
                    'flex flex-col gap-1.5 border-b px-3 py-2',
                    index === focusIndex && 'bg-canvas shadow-[inset_2px_0_var(--color-accent)]',
                  )}
                >
                  <div className="flex items-start gap-1 [&>label]:h-7">
                    <button
                      type="button"
                      className="flex min-h-7 min-w-0 grow cursor-pointer flex-wrap items-center gap-x-2 text-left"
                      onClick={() => focusChange(index)}
                    >
                      <ChangeHeading change={change} />
                    </button>
                    {renderActions?.(change)}
                  </div>
                  {renderBody?.(change) ?? <ChangeTexts change={change} />}
                  {renderFooter?.(change)}
                </li>
              ))}
            </ol>
          )}
        </Paged>
      </div>
    </div>
  );
}

export function formatChangeName(change: Change): string {
  return change.kind === 'node' ? change.key : formatEdgeName(change.element);
}

export function ChangeHeading({ change }: { change: Change }): ReactNode {
  const detail = change.kind === 'node' ? change.element.type : change.element.relation;
  return (
    <>
      <Badge {...STATUS_STYLES[change.status]}>{capitalize(change.status)}</Badge>
      <span className="min-w-0 font-medium wrap-anywhere">
        {formatChangeName(change)}{' '}
        {detail !== 'LEADS_TO' && (
          <span className="text-xs font-normal text-muted">{detail.toLowerCase().replaceAll('_', ' ')}</span>
        )}
      </span>
    </>
  );
}

/** The word diffs of one change: every text of an added or removed element, and those that differ otherwise. */
export function ChangeTexts({ change }: { change: Change }): ReactNode {
  const rows = listChangeTexts(change).filter(({ before, after }) => (before ?? '') !== (after ?? ''));
  if (rows.length === 0) return null;
  return (
    <dl className="grid grid-cols-[4.25rem_1fr] gap-x-2 gap-y-1">
      {rows.map(({ name, before = null, after = null }) => (
        <div key={name} className="contents">
          <dt className="text-xs leading-5 text-muted">{capitalize(name)}</dt>
          <dd className="min-w-0">
            <WordDiff before={before} after={after} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function listChangeTexts(change: Change): { name: string; before?: string | null; after?: string | null }[] {
  if (change.kind === 'edge') {
    return EDGE_TEXTS.map((name) => ({ name, before: change.before?.[name], after: change.after?.[name] }));
  }
  const { before, after } = change;
  return [
    ...(before && after ? [{ name: 'type', before: before.type, after: after.type }] : []),
    { name: 'description', before: before?.description, after: after?.description },
    { name: 'matches', before: before?.matches?.join(', '), after: after?.matches?.join(', ') },
  ];
}
