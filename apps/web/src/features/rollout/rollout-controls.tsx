import { type RolloutDecision, type RolloutReport, rolloutsApi } from '@procgraph/api';
import { describeArmComparison } from '@procgraph/core';
import { type ReactNode, useState } from 'react';
import { useProject } from '../../api/use-project.ts';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { PublishDialog } from '../../components/project/publish-dialog.tsx';
import { Button } from '../../ui/button.tsx';
import { Field, Textarea } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';

type Action = RolloutDecision['action'];

export function RolloutControls({ report }: { report: RolloutReport }): ReactNode {
  const [dialog, setDialog] = useState<Action | 'percentages' | null>(null);
  const { version, control, percent, holdout } = report;
  const closeDialog = (): void => setDialog(null);
  return (
    <>
      <Button onClick={() => setDialog('percentages')}>Change the percentages</Button>
      <Button onClick={() => setDialog('abort')}>{version === null ? 'End the holdout' : 'Abort'}</Button>
      {version !== null && (
        <Button variant="primary" onClick={() => setDialog('promote')}>
          Promote v{version}
        </Button>
      )}
      {dialog === 'percentages' ? (
        <PublishDialog
          version={version ?? control}
          initialPercent={percent}
          initialHoldout={holdout}
          onClose={closeDialog}
        />
      ) : (
        dialog && <DecisionDialog report={report} action={dialog} onClose={closeDialog} />
      )}
    </>
  );
}

interface DecisionDialogProps {
  report: RolloutReport;
  action: Action;
  onClose(): void;
}

function DecisionDialog({ report, action, onClose }: DecisionDialogProps): ReactNode {
  const { head } = useProject();
  const [reason, setReason] = useState('');
  const { number, version, control } = report;
  const [comparison] = report.comparisons;
  const isPromotion = action === 'promote';
  const rejection =
    version === null
      ? ''
      : ` v${version} goes to Rejected and the rejection memory${version === head ? ', and stays head until you roll back' : ''}.`;
  return (
    <ActionDialog
      title={isPromotion ? `Promote v${version}?` : `Abort rollout ${number}?`}
      description={
        isPromotion
          ? `Every new episode gets v${version}.`
          : `Every new episode gets v${control}.${rejection}`
      }
      action={isPromotion ? 'Promote' : 'Abort'}
      danger={!isPromotion}
      onConfirm={(callApi) => callApi(rolloutsApi.decide, { rollout: number, body: { action, reason } })}
      onClose={onClose}
    >
      {comparison && (
        <Notice tone={isPromotion && comparison.winner !== 'canary' ? 'warn' : 'neutral'}>
          {describeArmComparison(report, comparison)}
        </Notice>
      )}
      <Field label="Reason" hint="Optional. It goes in the audit log.">
        <Textarea maxLength={2000} value={reason} onChange={({ target }) => setReason(target.value)} />
      </Field>
    </ActionDialog>
  );
}
