import type { Setup } from '@procgraph/api';
import { convertChangesToEdits, diffGraphs } from '@procgraph/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PendingDialog } from '../../../components/pending-dialog.tsx';
import { useDraftStore } from '../../../stores/draft.ts';
import { EvolutionDialog } from './evolution-dialog.tsx';

/** Sends the draft through the gate. No candidate exists until the run is launched, so cancelling leaves nothing. */
export function DraftGateDialog({ setup, message }: { setup: Setup; message?: string }): ReactNode {
  const navigate = useNavigate({ from: '/p/$project' });
  const { data: draft, error } = useDraftStore();
  const returnToDraft = (): void => {
    draft?.setMessage(message ?? '');
    void navigate({ to: '/p/$project/graph', replace: true });
  };
  if (!draft)
    return <PendingDialog title="Send the draft through the gate" error={error} onClose={returnToDraft} />;

  const { base, graph } = draft.content;
  const edits = { ...convertChangesToEdits(diffGraphs(base.graph, graph)), rationale: message };
  return (
    <EvolutionDialog
      setup={setup}
      submission={{ base: base.number, edits }}
      wrapLaunch={async (launch) => {
        const run = await launch();
        draft.setMessage('');
        return run;
      }}
      onClose={returnToDraft}
    />
  );
}
