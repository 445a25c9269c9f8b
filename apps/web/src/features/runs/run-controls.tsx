import { capsSchema, type Run, runsApi } from '@procgraph/api';
import { Pause, Play, Square } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApiMutation } from '../../api/use-api.ts';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { formatUsage } from '../../components/format-usage.ts';
import { Button } from '../../ui/button.tsx';
import { formatDuration } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { describeSettingIssue } from './launch/describe-setting-issue.ts';
import { CapFields } from './launch/limit-fields.tsx';
import { isWaitingWithoutCandidate } from './run-status.tsx';

export function RunControls({ run }: { run: Run }): ReactNode {
  const request = { run: run.id };
  const [dialog, setDialog] = useState<'resume' | 'cancel' | null>(null);
  const closeDialog = (): void => setDialog(null);
  const pause = useApiMutation(runsApi.pause);
  const resume = useApiMutation(runsApi.resume);
  const isCapped = Object.keys(run.settings.caps).length > 0;
  const canResume = run.status === 'waiting' ? isWaitingWithoutCandidate(run) : run.status !== 'running';
  if (run.status === 'finished' || run.status === 'cancelled') return null;

  return (
    <>
      {run.status === 'running' && (
        <Button icon={Pause} busy={pause.isPending} onClick={() => pause.mutate(request)}>
          Pause
        </Button>
      )}
      {canResume && (
        <Button
          variant="primary"
          icon={Play}
          busy={resume.isPending}
          onClick={() => (isCapped ? setDialog('resume') : resume.mutate({ ...request, body: {} }))}
        >
          Resume
        </Button>
      )}
      <Button icon={Square} onClick={() => setDialog('cancel')}>
        Cancel run
      </Button>
      {dialog === 'resume' && <ResumeDialog run={run} onClose={closeDialog} />}
      {dialog === 'cancel' && (
        <ActionDialog
          danger
          title={`Cancel run ${run.id}?`}
          description="It cannot be resumed afterwards. The versions that it made stay."
          action="Cancel run"
          dismiss="Keep it"
          onConfirm={(callApi) => callApi(runsApi.cancel, request)}
          onClose={closeDialog}
        />
      )}
    </>
  );
}

function ResumeDialog({ run, onClose }: { run: Run; onClose(): void }): ReactNode {
  const [caps, setCaps] = useState(run.settings.caps);
  const issue = capsSchema.safeParse(caps).error?.issues[0];
  return (
    <ActionDialog
      title={`Resume run ${run.id}`}
      description={`It has spent ${formatUsage(run.usage)} in ${formatDuration(run.elapsedMs)}. Caps count from its start, so raise or clear any that it has reached.`}
      action="Resume"
      disabled={issue !== undefined}
      onConfirm={(callApi) => callApi(runsApi.resume, { run: run.id, body: { caps } })}
      onClose={onClose}
    >
      <div className="grid grid-cols-3 gap-3">
        <CapFields caps={caps} onChange={setCaps} />
      </div>
      {issue && <Notice tone="bad">{describeSettingIssue(issue)}</Notice>}
    </ActionDialog>
  );
}
