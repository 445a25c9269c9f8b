import { candidatesApi, STATISTICAL_REFINER } from '@procgraph/api';
import { type ReactNode, useState } from 'react';
import { useProject } from '../../api/use-project.ts';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { RefinerSelect } from '../../components/model-select.tsx';
import { Field, NumberField } from '../../ui/field.tsx';
import { useOpenCandidate } from './use-open-candidate.ts';

export function ProposeDialog({ onClose }: { onClose(): void }): ReactNode {
  const { head } = useProject();
  const [refiner, setRefiner] = useState(STATISTICAL_REFINER);
  const [episodes, setEpisodes] = useState<number | undefined>(200);

  return (
    <ActionDialog
      title="Propose from trajectories"
      description={`A refiner contrasts your imported and live scored episodes, and edits v${head}. The candidate is unvalidated and awaits your review.`}
      action="Propose"
      onConfirm={(callApi) => callApi(candidatesApi.propose, { body: { refiner, episodes } })}
      onSuccess={useOpenCandidate()}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label="Refiner">
          <RefinerSelect value={refiner} onChange={setRefiner} />
        </Field>
        <NumberField
          label="Latest episodes"
          required
          min={2}
          max={5000}
          value={episodes}
          onChange={setEpisodes}
        />
      </div>
    </ActionDialog>
  );
}
