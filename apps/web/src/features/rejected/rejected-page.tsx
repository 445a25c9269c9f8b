import { type CandidateSummary, candidateFilterSchema, candidatesApi, getUrl } from '@procgraph/api';
import { clsx } from 'clsx';
import { ArchiveX, Download, SearchX } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { z } from 'zod';
import { useApi } from '../../api/use-api.ts';
import { useProject } from '../../api/use-project.ts';
import { EvolveLink } from '../../components/links.tsx';
import { Loaded } from '../../components/query-state.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { Empty } from '../../ui/states.tsx';
import { useSearchState } from '../../ui/use-search-state.ts';
import { Filters, NO_FILTER } from './filters.tsx';
import { RejectionPanel } from './rejection-panel.tsx';
import { RejectionTable } from './rejection-table.tsx';
import { groupRepeats } from './repeats.ts';

const searchSchema = candidateFilterSchema
  .omit({ state: true })
  .extend({ group: z.boolean().default(true), candidate: z.int().optional() });

export function RejectedPage(): ReactNode {
  const rejected = useApi(candidatesApi.list, { query: { state: 'refused' } });
  return (
    <Loaded query={rejected}>
      {(all) =>
        all.length > 0 ? (
          <RejectionBrowser all={all} />
        ) : (
          <Empty icon={ArchiveX} title="No rejected candidates" action={<EvolveLink />}>
            Every candidate that the checks, the gate or a reviewer rejects is kept here with its edits, its
            reason and its episodes. Later refiners are shown them too.
          </Empty>
        )
      }
    </Loaded>
  );
}

function RejectionBrowser({ all }: { all: readonly CandidateSummary[] }): ReactNode {
  const project = useProject().id;
  const [{ group, candidate: selected, ...filter }, setSearch] = useSearchState(searchSchema);
  const query = { ...filter, state: 'refused' } as const;
  const matching = useApi(candidatesApi.list, { query }, { keepPrevious: true });
  // Counted over all rejected candidates, so that a filter cannot hide a repeat.
  const repeats = useMemo(
    () => new Map(groupRepeats(all).flatMap((each) => each.map(({ id }) => [id, each]))),
    [all],
  );
  const selectCandidate = (candidate?: number): void => setSearch({ candidate });
  // On a phone the panel replaces the list.
  const listClass = selected !== undefined && 'max-md:hidden';

  return (
    <div className="flex size-full flex-col">
      <div className={clsx('flex flex-wrap items-center gap-2 border-b px-4 py-2', listClass)}>
        <h1 className="sr-only">Rejected</h1>
        <Filters filter={filter} candidates={all} onChange={setSearch} />
        <Checkbox
          role="switch"
          label="Group repeats"
          className="mr-2 ml-auto shrink-0"
          checked={group}
          onChange={(group) => setSearch({ group })}
        />
        <Menu align="end" trigger={<Button icon={Download}>Export</Button>}>
          {['json', 'csv'].map((format) => (
            <MenuItem
              key={format}
              download={getUrl(candidatesApi.export, { project, query: { ...query, format } })}
            >
              {format.toUpperCase()}
            </MenuItem>
          ))}
        </Menu>
      </div>
      <div className="flex min-h-0 grow">
        <div className={clsx('@container relative min-w-0 grow overflow-auto', listClass)}>
          <Loaded query={matching}>
            {(list) =>
              list.length === 0 ? (
                <Empty
                  icon={SearchX}
                  title="No candidate matches the filters"
                  action={<Button onClick={() => setSearch(NO_FILTER)}>Clear the filters</Button>}
                />
              ) : (
                <RejectionTable
                  rows={group ? groupRepeats(list).flatMap(([first]) => first ?? []) : list}
                  repeats={repeats}
                  selected={selected}
                  onSelect={selectCandidate}
                />
              )
            }
          </Loaded>
        </div>
        {selected !== undefined && (
          <RejectionPanel id={selected} repeats={repeats.get(selected) ?? []} onSelect={selectCandidate} />
        )}
      </div>
    </div>
  );
}
