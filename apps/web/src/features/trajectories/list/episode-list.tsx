import { type EpisodeFilter, type EpisodeSummary, trajectoriesApi } from '@procgraph/api';
import { formatCount } from '@procgraph/core';
import { useQueries } from '@tanstack/react-query';
import { useVirtualizer } from '@tanstack/react-virtual';
import { SearchX } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { refetchFailedQueries } from '../../../api/query-client.ts';
import { buildQueryOptions, useApi } from '../../../api/use-api.ts';
import { useProject } from '../../../api/use-project.ts';
import { Loaded } from '../../../components/query-state.tsx';
import { Button } from '../../../ui/button.tsx';
import { PanelHeader } from '../../../ui/layout.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Empty, Updating } from '../../../ui/states.tsx';
import { useSearchState } from '../../../ui/use-search-state.ts';
import { NO_FILTER, viewSchema } from '../view.ts';

import { EpisodeRow, ROW_HEIGHT } from './episode-row.tsx';
import { FocusChip } from './focus-chip.tsx';

const PAGE_SIZE = 100;

/** The last scroll offset, restored on return from a replay. */
let lastScroll = { filter: '', offset: 0 };

export function EpisodeList({ filter }: { filter: EpisodeFilter }): ReactNode {
  const [, setView] = useSearchState(viewSchema);
  const first = useApi(trajectoriesApi.list, { query: { ...filter, offset: 0 } }, { keepPrevious: true });
  return (
    <section aria-label="Episodes" className="flex min-h-0 flex-col max-md:border-b md:border-r">
      <PanelHeader
        title={
          <span role="status">{first.data ? formatCount(first.data.total, 'episode') : 'Episodes'}</span>
        }
      >
        {first.isPlaceholderData && <Updating />}
      </PanelHeader>
      <FocusChip />
      <Loaded query={first}>
        {({ total, episodes }) =>
          total === 0 ? (
            <Empty
              icon={SearchX}
              title="No episode matches"
              action={<Button onClick={() => setView(NO_FILTER)}>Clear the filters</Button>}
            />
          ) : (
            <Rows key={JSON.stringify(filter)} total={total} first={episodes} filter={filter} />
          )
        }
      </Loaded>
    </section>
  );
}

interface RowsProps {
  filter: EpisodeFilter;
  total: number;
  first: readonly EpisodeSummary[];
}

/** Pages after the first are fetched only when visible. */
function Rows({ filter, total, first }: RowsProps): ReactNode {
  const project = useProject().id;
  // A replay opens on the graph that the user chose. `filter.graph` may be a default.
  const [{ graph }] = useSearchState(viewSchema);
  const scroller = useRef<HTMLDivElement>(null);
  const key = JSON.stringify([project, filter]);
  const virtualizer = useVirtualizer({
    count: total,
    estimateSize: () => ROW_HEIGHT,
    getScrollElement: () => scroller.current,
    initialOffset: lastScroll.filter === key ? lastScroll.offset : 0,
    overscan: 6,
  });
  const rows = virtualizer.getVirtualItems();
  const offsets = [...new Set(rows.map(({ index }) => index - (index % PAGE_SIZE)))].filter(
    (offset) => offset > 0,
  );
  const pages = useQueries({
    queries: offsets.map((offset) =>
      buildQueryOptions(trajectoriesApi.list, { project, query: { ...filter, offset } }),
    ),
  });
  const error = pages.find(({ data, error }) => !data && error)?.error;
  return (
    <>
      <div
        ref={scroller}
        className="min-h-0 grow overflow-auto"
        onScroll={({ currentTarget }) => {
          lastScroll = { filter: key, offset: currentTarget.scrollTop };
        }}
      >
        <ul className="relative" style={{ height: virtualizer.getTotalSize() }}>
          {rows.map(({ index, start }) => {
            const page =
              index < PAGE_SIZE ? first : pages[offsets.indexOf(index - (index % PAGE_SIZE))]?.data?.episodes;
            const episode = page?.[index % PAGE_SIZE];
            return (
              <li
                key={index}
                aria-posinset={index + 1}
                aria-setsize={total}
                className="absolute inset-x-0 border-b"
                style={{ top: start, height: ROW_HEIGHT }}
              >
                {episode ? (
                  <EpisodeRow episode={episode} graph={graph} />
                ) : (
                  <div className="m-3 h-8 rounded bg-raised" />
                )}
              </li>
            );
          })}
        </ul>
      </div>
      {error && (
        <Notice tone="bad" className="m-2" action={<Button onClick={refetchFailedQueries}>Try again</Button>}>
          {error.message}
        </Notice>
      )}
    </>
  );
}
