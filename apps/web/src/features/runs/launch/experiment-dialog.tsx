import {
  type Arm,
  type ExperimentSettings,
  experimentSettingsSchema,
  type Setup,
  tasksApi,
} from '@procgraph/api';
import { formatCount, GUIDANCE_MODES, isGenerative, SPLITS } from '@procgraph/core';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../../api/use-api.ts';
import { useProject } from '../../../api/use-project.ts';
import { Button } from '../../../ui/button.tsx';
import { Field, Select } from '../../../ui/field.tsx';
import { ArmsTable } from './arms-table.tsx';
import { LaunchDialog } from './launch-dialog.tsx';
import { LimitFields } from './limit-fields.tsx';

const DEFAULTS = experimentSettingsSchema.omit({ arms: true }).parse({ kind: 'experiment' });

/** Every guidance mode that the arm can run, with no graph first as the control. */
function buildAblationArms(arm: Arm): Arm[] {
  return GUIDANCE_MODES.filter((mode) => arm.guide || !isGenerative(mode)).map((mode) => ({ ...arm, mode }));
}

interface ExperimentDialogProps {
  setup: Setup;
  /** If set, the dialog opens with one arm, for this version. */
  version?: number;
  onClose(): void;
}

export function ExperimentDialog({ setup, version, onClose }: ExperimentDialogProps): ReactNode {
  const { head, live } = useProject();
  const counts = useApi(tasksApi.counts, {}).data;
  const first = { ...setup, version: version ?? head };
  const [settings, setSettings] = useState<ExperimentSettings>({
    ...DEFAULTS,
    arms: version ? [first] : buildAblationArms(first),
  });
  const changeSettings = (fields: Partial<ExperimentSettings>): void =>
    setSettings({ ...settings, ...fields });
  const { arms } = settings;
  const last = arms.at(-1) ?? first;
  const guided = { ...last, guide: arms.findLast(({ guide }) => guide)?.guide, mode: undefined };

  return (
    <LaunchDialog
      title={arms.length > 1 ? 'New experiment' : `Evaluate v${last.version}`}
      description="Every arm runs the same tasks with the same seeds, and is compared with the first."
      settings={settings}
      onClose={onClose}
    >
      <div className="flex flex-wrap items-center gap-2">
        <Button onClick={() => changeSettings({ arms: buildAblationArms(guided) })}>
          The paper's ablation
        </Button>
        <Button
          disabled={head === live}
          onClick={() => changeSettings({ arms: [live, head].map((version) => ({ ...guided, version })) })}
        >
          Live against head
        </Button>
        <Button onClick={() => changeSettings({ arms: [guided] })}>One version</Button>
        {!guided.guide && (
          <p className="text-xs text-muted">With a guide model, the ablation adds the modes that call it.</p>
        )}
      </div>
      <ArmsTable arms={arms} onChange={(arms) => changeSettings({ arms })} />
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4 lg:grid-cols-[1.7fr_repeat(6,1fr)]">
        <Field label="Split">
          <Select
            value={settings.split}
            options={SPLITS.map((value) => ({
              value,
              label: counts ? `${value}, ${formatCount(counts[value], 'task')}` : value,
            }))}
            onChange={(split) => changeSettings({ split })}
          />
        </Field>
        <LimitFields value={settings} onChange={changeSettings} />
      </div>
    </LaunchDialog>
  );
}
