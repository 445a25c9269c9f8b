import { candidatesApi } from '@procgraph/api';
import { mergeGraphs, UserError } from '@procgraph/core';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { z } from 'zod';
import { useApi } from '../../../api/use-api.ts';
import { useVersion } from '../../../api/use-project.ts';
import { ErrorState } from '../../../components/query-state.tsx';
import type { MergeChoices } from '../../../stores/draft-content.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useSearchState } from '../../../ui/use-search-state.ts';
import { useEditor } from '../editor.ts';
import { ConflictDialog } from './conflict-dialog.tsx';
import { useHead } from './use-head.ts';

const searchSchema = z.object({ candidate: z.coerce.number().int().optional() });

/** With `?candidate=ID`, loads that candidate's edits as the draft, merged onto the current `head`. */
export function ReopenedCandidate(): ReactNode {
  const [{ candidate }, setSearch] = useSearchState(searchSchema);
  if (candidate === undefined) return null;
  return <ReopenDialog key={candidate} id={candidate} onDone={() => setSearch({ candidate: undefined })} />;
}

function ReopenDialog({ id, onDone }: { id: number; onDone(): void }): ReactNode {
  const { draft } = useEditor();
  const [choices, setChoices] = useState<MergeChoices>();
  const candidate = useApi(candidatesApi.get, { candidate: id });
  const base = useVersion(candidate.data?.base);
  const { head, error: headError } = useHead();

  const graph = candidate.data?.graph;
  const merged = graph && base.data && head && mergeGraphs(base.data.graph, graph, head.graph, choices);
  const isMerged = merged?.conflicts.length === 0;
  const submitMergedGraph = useEffectEvent(() => {
    if (merged)
      draft.setPendingGraph({ graph: merged.graph, source: `candidate ${id}`, ancestor: head.graph });
    onDone();
  });
  useEffect(() => {
    if (isMerged) submitMergedGraph();
  }, [isMerged]);

  const error =
    graph === null
      ? new UserError('not-found', `Candidate ${id} has no graph to reopen.`)
      : (candidate.error ?? base.error ?? headError);
  if (error) {
    return (
      <Dialog title={`Reopen candidate ${id}`} onClose={onDone}>
        <ErrorState error={error} />
      </Dialog>
    );
  }
  if (!merged || isMerged) return null;
  return (
    <ConflictDialog
      title={`Candidate ${id} was made from v${base.data?.number}, and head is now v${head.number}`}
      names={{ mine: `Candidate ${id}`, theirs: `v${head.number}` }}
      conflicts={merged.conflicts}
      onResolve={setChoices}
      onClose={onDone}
    />
  );
}
