import { dataApi } from '@procgraph/api';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { Field, Input } from '../../ui/field.tsx';
import { ActionDialog } from '../action-dialog.tsx';

export function DeleteProjectDialog({ project, onClose }: { project: string; onClose(): void }): ReactNode {
  const [confirm, setConfirm] = useState('');
  const navigate = useNavigate();
  return (
    <ActionDialog
      title={`Delete ${project}?`}
      description="Its versions, episodes, tasks and runs are permanently deleted. The audit log keeps who did what and when, without any text."
      action="Delete project"
      danger
      disabled={confirm !== project}
      onConfirm={(callApi) => callApi(dataApi.deleteProject, { project, query: { confirm } })}
      onSuccess={() => navigate({ to: '/' })}
      describeResult={() => `Deleted ${project}.`}
      onClose={onClose}
    >
      <Field label="Type its name to confirm">
        <Input value={confirm} autoComplete="off" onChange={({ target }) => setConfirm(target.value)} />
      </Field>
    </ActionDialog>
  );
}
