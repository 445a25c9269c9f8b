import { versionsApi } from '@procgraph/api';
import { type ReactNode, useState } from 'react';
import { useActiveRollout, useProject, useVersions } from '../../api/use-project.ts';
import { NumberField } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ActionDialog } from '../action-dialog.tsx';

interface PublishDialogProps {
  version: number;
  initialPercent?: number;
  initialHoldout?: number;
  onClose(): void;
}

export function PublishDialog({
  version,
  initialPercent,
  initialHoldout,
  onClose,
}: PublishDialogProps): ReactNode {
  const { live } = useProject();
  const versions = useVersions();
  const active = useActiveRollout();
  const isLive = version === live;
  const [percent, setPercent] = useState(isLive ? undefined : initialPercent);
  const [holdout, setHoldout] = useState(initialHoldout || undefined);
  const isCanary = percent !== undefined && percent < 100;
  const isRollout = isCanary || Boolean(holdout);
  const validated = versions.data?.find(({ number }) => number === version)?.validated;
  const audience = isCanary ? `${percent}% of new episodes get it` : 'Connected agents get it';
  return (
    <ActionDialog
      title={isLive ? `Compare v${version} with no guidance?` : `Publish v${version}?`}
      description={
        isLive
          ? `v${version} is already live.`
          : `${audience} instead of v${live}. Episodes in progress keep their version.`
      }
      action={isRollout ? 'Start the rollout' : 'Publish'}
      disabled={validated === undefined || (isLive && !isRollout && !active)}
      error={versions.error}
      onConfirm={(callApi) => callApi(versionsApi.publish, { body: { version, percent, holdout } })}
      describeResult={() => (isRollout ? 'The rollout has started' : `v${version} is live`)}
      onClose={onClose}
    >
      {validated === false && !isLive && (
        <Notice tone="warn">v{version} is unvalidated: it has not passed the gate.</Notice>
      )}
      <div className="grid grid-cols-2 gap-3">
        {!isLive && (
          <NumberField
            label="Percent of episodes"
            hint={`The rest keep v${live}`}
            placeholder="100"
            min={0}
            max={100}
            step="any"
            value={percent}
            onChange={setPercent}
          />
        )}
        <NumberField
          label="Holdout percent"
          hint="These get no guidance"
          placeholder="0"
          min={0}
          max={100}
          step="any"
          value={holdout}
          onChange={setHoldout}
        />
      </div>
      {active && (
        <Notice>
          This ends rollout {active.number}. Its scores are kept, but are not pooled with later ones.
        </Notice>
      )}
    </ActionDialog>
  );
}
