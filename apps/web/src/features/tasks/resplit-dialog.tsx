import { type SplitCounts, tasksApi } from '@procgraph/api';
import { capitalize, formatCount } from '@procgraph/core';
import { type ReactNode, useState } from 'react';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { NumberField } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { LEAK_WARNING, sumSplitCounts } from './splits.ts';

type Form = Partial<Record<'train' | 'validation' | 'test' | 'seed', number>>;

export function ResplitDialog({ counts, onClose }: { counts: SplitCounts; onClose(): void }): ReactNode {
  const [form, setForm] = useState<Form>({ train: 50, validation: 30, test: 20, seed: 1 });
  const { train = 0, validation = 0, test = 0, seed } = form;
  const [sum, tasks] = [train + validation + test, sumSplitCounts(counts) - counts.safety];

  return (
    <ActionDialog
      title={`Re-split ${formatCount(tasks, 'task')}`}
      description="They are shuffled and assigned in this ratio. Tasks with the same input or group stay together, and safety tasks stay where they are."
      action="Re-split"
      disabled={sum <= 0}
      onConfirm={(callApi) =>
        callApi(tasksApi.resplit, { body: { shares: { train, validation, test }, seed } })
      }
      describeResult={({ changed }) => `${formatCount(changed, 'task')} moved`}
      onClose={onClose}
    >
      <div className="grid grid-cols-4 gap-2">
        {(['train', 'validation', 'test'] as const).map((split) => (
          <NumberField
            key={split}
            label={capitalize(split)}
            hint={formatCount(sum > 0 ? Math.round((tasks * (form[split] ?? 0)) / sum) : 0, 'task')}
            min={0}
            step="any"
            value={form[split]}
            onChange={(share) => setForm({ ...form, [split]: share })}
          />
        ))}
        <NumberField label="Seed" value={seed} onChange={(next) => setForm({ ...form, seed: next })} />
      </div>
      <Notice tone="warn">{LEAK_WARNING}</Notice>
    </ActionDialog>
  );
}
