import { type AuditEntry, runsApi, versionsApi } from '@procgraph/api';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/use-api.ts';
import { CandidateLink, RunLink } from '../../components/links.tsx';
import { Loaded } from '../../components/query-state.tsx';
import { SimulatedBadge } from '../../components/simulated-badge.tsx';
import { Button } from '../../ui/button.tsx';
import { CodeBlock } from '../../ui/code-block.tsx';
import { Table } from '../../ui/table.tsx';
import { useSearchState } from '../../ui/use-search-state.ts';
import { historySchema } from './search.ts';

const PAGE_SIZE = 50;

const COLUMNS = { Time: 'w-48', Actor: 'w-28', Action: 'w-48', Summary: '' };

export function AuditLog(): ReactNode {
  const [{ before }, setSearch] = useSearchState(historySchema);
  const openPage = (id: number | undefined): void => setSearch({ before: id }, { push: true });
  // One extra entry is fetched to detect whether an older page exists.
  const log = useApi(versionsApi.audit, { query: { before, limit: PAGE_SIZE + 1 } });
  const hasOlder = (log.data?.length ?? 0) > PAGE_SIZE;
  return (
    <div className="flex size-full flex-col">
      <div className="flex min-h-11 shrink-0 items-center gap-2 border-b px-3 py-1">
        <h2 className="shrink-0 text-sm font-semibold">Audit log</h2>
        <p className="grow text-muted">Newest first. No entry can be changed or removed.</p>
        <Button disabled={before === undefined} onClick={() => openPage(undefined)}>
          Newest
        </Button>
        <Button disabled={!hasOlder} onClick={() => openPage(log.data?.[PAGE_SIZE - 1]?.id)}>
          Older
        </Button>
      </div>
      <div key={before} className="@container relative min-h-0 flex-1 overflow-auto">
        <Loaded query={log}>
          {(entries) => (
            <Table
              label="Audit log"
              className="stack-when-narrow @max-4xl:[&_td]:col-span-2! @max-4xl:[&_td:last-child]:col-span-6!"
              columns={COLUMNS}
              items={entries.slice(0, PAGE_SIZE)}
            >
              {(entry) => <EntryRow key={entry.id} entry={entry} />}
            </Table>
          )}
        </Loaded>
      </div>
    </div>
  );
}

function EntryRow({ entry: { at, actor, action, summary, details } }: { entry: AuditEntry }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const { run, candidate } = details;
  const isSimulated = useApi(runsApi.list, {}).data?.find(({ id }) => id === run)?.simulated;
  return (
    <tr>
      <td className="text-muted tabular-nums">
        {new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' })}
      </td>
      <td className="wrap-anywhere">{actor}</td>
      <td className="font-mono text-xs leading-5 text-muted wrap-anywhere">{action}</td>
      <td>
        <button
          type="button"
          aria-expanded={isOpen}
          className="flex w-full cursor-pointer gap-1.5 text-left wrap-anywhere"
          onClick={() => setOpen(!isOpen)}
        >
          <Chevron className="mt-[3px] text-muted" />
          <span className={isOpen ? 'whitespace-pre-wrap' : 'line-clamp-3'}>
            {summary} {isSimulated && <SimulatedBadge />}
          </span>
        </button>
        {isOpen && (
          <div className="mt-2 ml-5 flex flex-col gap-2">
            <CodeBlock label="details" wrap className="max-h-72" code={JSON.stringify(details, null, 2)} />
            <p className="flex gap-3 empty:hidden">
              {typeof run === 'number' && <RunLink id={run} />}
              {typeof candidate === 'number' && <CandidateLink id={candidate} />}
            </p>
          </div>
        )}
      </td>
    </tr>
  );
}
