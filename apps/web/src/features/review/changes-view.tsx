import { type Change, filterErrors } from '@procgraph/core';
import { Pencil } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { z } from 'zod';
import { buildProblemDecorations, GraphComparison } from '../../canvas/index.ts';
import { ChangeEffect } from '../../components/candidate/measurements.tsx';
import { Rationale } from '../../components/candidate/rationale.tsx';
import { CandidateProblems } from '../../components/candidate/summary.tsx';
import type { Measurements } from '../../components/candidate/use-measurements.ts';
import { ChangeList, formatChangeName } from '../../components/change-list.tsx';
import { useDraft } from '../../stores/draft.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Scroller } from '../../ui/scroller.tsx';
import { useSearchState } from '../../ui/use-search-state.ts';
import { applyRewording, getChangeId, NO_REVISION, rewordChange, setKept } from './revision.ts';
import { TextFields } from './text-fields.tsx';
import type { RevisedCandidate } from './use-revision.ts';

const searchSchema = z.object({
  focus: z.object({ kind: z.enum(['node', 'edge']), key: z.string() }).optional(),
});

export function ChangesView({
  measurements,
  ...revised
}: RevisedCandidate & { measurements: Measurements }): ReactNode {
  const { candidate, base, isOpen, changes, revision, setRevision, graph, problems, edits } = revised;
  const [{ focus }, setSearch] = useSearchState(searchSchema);
  const onFocus = (element: typeof focus | null): void => setSearch({ focus: element ?? undefined });
  const positions = useDraft()?.positions;
  const [rewording, setRewording] = useState<string | null>(null);
  const decorations = useMemo(
    () => buildProblemDecorations(graph, filterErrors(problems)),
    [graph, problems],
  );
  const isKept = (change: Change): boolean => !revision.dropped.includes(getChangeId(change));

  const renderActions = (change: Change): ReactNode => {
    const id = getChangeId(change);
    return (
      <>
        {change.after && isKept(change) && (
          <IconButton
            icon={Pencil}
            label={`Reword ${formatChangeName(change)}`}
            aria-pressed={rewording === id}
            onClick={() => setRewording(rewording === id ? null : id)}
          />
        )}
        <Checkbox
          label="Include"
          aria-label={`Include ${formatChangeName(change)}`}
          className="text-xs"
          checked={isKept(change)}
          onChange={(kept) => setRevision(setKept(revision, changes, change, kept))}
        />
      </>
    );
  };
  const renderBody = (change: Change): ReactNode => {
    if (!isKept(change))
      return <p className="text-xs text-muted">Dropped: this stays as it is in v{candidate.base}.</p>;
    if (!isOpen || rewording !== getChangeId(change)) return null;
    return (
      <TextFields change={change} onChange={(texts) => setRevision(rewordChange(revision, change, texts))} />
    );
  };

  return (
    <div className="grid min-h-0 grow grid-cols-1 grid-rows-2 max-lg:min-h-[48rem] max-lg:divide-y lg:grid-cols-[minmax(0,1fr)_max(22rem,25vw)] lg:grid-rows-1 lg:divide-x">
      <div className="min-w-0">
        <GraphComparison
          before={base}
          positions={positions}
          after={graph}
          layoutOf={candidate.graph ?? undefined}
          beforeTitle={`Retained v${candidate.base}`}
          afterTitle={
            <>
              Candidate
              {edits && <Badge tone="accent">As you revised it</Badge>}
              {edits && (
                <Button
                  variant="ghost"
                  className="ml-auto"
                  onClick={() => {
                    setRewording(null);
                    setRevision(NO_REVISION);
                  }}
                >
                  Undo my changes
                </Button>
              )}
            </>
          }
          decorations={decorations}
          focus={focus}
          onFocus={onFocus}
        />
      </div>
      <div className="flex min-h-0 flex-col">
        <div className="min-h-0 grow">
          <ChangeList
            changes={changes.map((change) => applyRewording(revision, change))}
            focus={focus}
            onFocus={onFocus}
            renderActions={isOpen ? renderActions : undefined}
            renderBody={renderBody}
            renderFooter={(change) =>
              !revision.reworded[getChangeId(change)] && (
                <ChangeEffect change={change} measurements={measurements} />
              )
            }
          />
        </div>
        <Scroller className="flex max-h-2/5 shrink-0 flex-col gap-2 border-t p-3 empty:hidden">
          <CandidateProblems candidate={candidate} problems={problems} />
          <Rationale candidate={candidate} />
        </Scroller>
      </div>
    </div>
  );
}
