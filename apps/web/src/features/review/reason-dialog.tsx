import { type Candidate, candidatesApi } from '@procgraph/api';
import { type ReactNode, useState } from 'react';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { Field, Textarea } from '../../ui/field.tsx';
import type { RevisedCandidate } from './use-revision.ts';

const ACTION_TEXTS = {
  decline: { verb: 'Decline', description: 'Later refiners are shown its edits with your reason.' },
  adopt: {
    verb: 'Adopt',
    description:
      'It becomes head without passing the gate, and is marked unvalidated. The audit log keeps your reason.',
  },
};

interface ReasonDialogProps extends Pick<RevisedCandidate, 'edits'> {
  action: keyof typeof ACTION_TEXTS;
  candidate: Candidate;
  onClose(): void;
}

export function ReasonDialog({ action, candidate: { id }, edits, onClose }: ReasonDialogProps): ReactNode {
  const [reason, setReason] = useState('');
  const { verb, description } = ACTION_TEXTS[action];
  const body = action === 'adopt' ? { action, reason, edits } : { action, reason };
  return (
    <ActionDialog
      title={`${verb} candidate ${id}?`}
      description={description}
      action={verb}
      danger={action === 'decline'}
      disabled={!reason.trim()}
      onConfirm={(callApi) => callApi(candidatesApi.review, { candidate: id, body })}
      onClose={onClose}
    >
      <Field label="Reason">
        <Textarea maxLength={2000} value={reason} onChange={({ target }) => setReason(target.value)} />
      </Field>
    </ActionDialog>
  );
}
