import { dataApi } from '@procgraph/api';
import { formatCount } from '@procgraph/core';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/use-api.ts';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { Field, Input } from '../../ui/field.tsx';
import { formatNumber } from '../../ui/format.ts';

export function DeleteEpisodesDialog({ onClose }: { onClose(): void }): ReactNode {
  const [day, setDay] = useState('');
  const before = Date.parse(day);
  const request = { query: { before } };
  const { data: effect, error } = useApi(dataApi.oldEpisodes, before > 0 ? request : null, { fresh: true });
  const kept = effect?.kept
    ? ` ${formatNumber(effect.kept)} more will stay, since a verdict, a run or an agent needs them.`
    : '';
  return (
    <ActionDialog
      title="Delete old episodes"
      description="This cannot be undone. To keep a copy, export the project."
      action={effect?.deleted ? `Delete ${formatCount(effect.deleted, 'episode')}` : 'Delete'}
      danger
      disabled={!effect?.deleted}
      error={error}
      onConfirm={(callApi) => callApi(dataApi.deleteOldEpisodes, request)}
      describeResult={({ deleted }) => `Deleted ${formatCount(deleted, 'episode')}.`}
      onClose={onClose}
    >
      <Field label="Started before (UTC)">
        <Input type="date" value={day} onChange={({ target }) => setDay(target.value)} />
      </Field>
      <p role="status" className="text-muted">
        {effect
          ? `${formatCount(effect.deleted, 'episode')} will be deleted.${kept}`
          : 'Choose a date to count the episodes.'}
      </p>
    </ActionDialog>
  );
}
