import { type EvolutionSettings, evolutionSettingsSchema, type Setup, type Submission } from '@procgraph/api';
import { GATE_RULES } from '@procgraph/core';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useProject } from '../../../api/use-project.ts';
import { RefinerSelect } from '../../../components/model-select.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Field, NumberField, Select } from '../../../ui/field.tsx';
import { HeuristicFields } from './heuristic-fields.tsx';
import { LaunchDialog } from './launch-dialog.tsx';
import { launchFromMinimalGraph } from './launch-from-minimal-graph.ts';
import { LimitFields } from './limit-fields.tsx';
import { SetupFields } from './setup-fields.tsx';
import { type Strategy, StrategyPicker } from './strategy-picker.tsx';

const DEFAULTS = evolutionSettingsSchema.omit({ agent: true }).parse({ kind: 'evolution' });

const RULE_HINTS: Record<EvolutionSettings['rule'], string> = {
  confirmed: 'Accept if no worse, after more trials for a narrow pass.',
  paper: 'Accept if no worse; ties pass.',
  strict: 'Accept only if higher.',
  confident: 'Accept if the interval is above 0.',
  none: 'Adopt unmeasured, as unvalidated.',
};

const REVIEWS = [
  { value: 'none', label: 'Never' },
  { value: 'before-gate', label: 'Before the gate' },
  { value: 'before-adopt', label: 'Before adopting' },
] as const;

interface EvolutionDialogProps {
  setup: Setup & { refiner?: string };
  /** A waiting candidate to gate instead of asking a refiner. */
  candidate?: number;
  /** The draft's edits or, with `candidate`, a revision of it, to gate in the same way. */
  submission?: Submission;
  onEvaluate?(): void;
  wrapLaunch?: ComponentProps<typeof LaunchDialog>['wrapLaunch'];
  onClose(): void;
}

export function EvolutionDialog({
  setup,
  candidate,
  submission,
  onEvaluate,
  wrapLaunch,
  onClose,
}: EvolutionDialogProps): ReactNode {
  const project = useProject();
  const isGateOnly = candidate !== undefined || submission !== undefined;
  const [isMinimal, setMinimal] = useState(false);
  const [settings, setSettings] = useState<EvolutionSettings>({
    ...DEFAULTS,
    ...setup,
    ...(isGateOnly && {
      candidate: submission ? undefined : candidate,
      submission,
      rounds: 1,
      report: false,
    }),
  });
  const changeSettings = (fields: Partial<EvolutionSettings>): void =>
    setSettings({ ...settings, ...fields });
  const selectStrategy = (chosen: Strategy): void => {
    if (chosen === 'as-is') onEvaluate?.();
    setMinimal(chosen.startsWith('minimal'));
    changeSettings(
      chosen.endsWith('once')
        ? { rounds: 1, rule: 'none' }
        : { rounds: DEFAULTS.rounds, rule: DEFAULTS.rule },
    );
  };
  // Derived from the settings, so that the selected strategy always matches the gate rule.
  const gating = settings.rule !== 'none' ? 'gated' : settings.rounds === 1 && 'once';
  const strategy = gating ? `${isMinimal ? 'minimal' : 'head'}-${gating}` : '';
  const rules: readonly EvolutionSettings['rule'][] = isGateOnly ? GATE_RULES : [...GATE_RULES, 'none'];

  return (
    <LaunchDialog
      title={
        isGateOnly
          ? `Send ${candidate === undefined ? 'the draft' : `candidate ${candidate}`} through the gate`
          : `Evolve from ${isMinimal ? 'the minimal graph' : `v${project.head}`}`
      }
      description={
        isGateOnly
          ? `It is scored against v${project.head} on the validation tasks, and becomes head if it passes.`
          : undefined
      }
      settings={settings}
      wrapLaunch={isMinimal ? (launch) => launchFromMinimalGraph(project, launch) : wrapLaunch}
      onClose={onClose}
    >
      {!isGateOnly && <StrategyPicker value={strategy} onChange={selectStrategy} />}
      <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
        <SetupFields setup={settings} onChange={changeSettings} />
        {!isGateOnly && (
          <>
            <Field label="Refiner" hint="Proposes the edits.">
              <RefinerSelect value={settings.refiner} onChange={(refiner) => changeSettings({ refiner })} />
            </Field>
            <div className="grid grid-cols-2 gap-3">
              <NumberField
                label="Rounds"
                required
                min={1}
                max={1000}
                value={settings.rounds}
                onChange={(rounds) => changeSettings({ rounds })}
              />
              <NumberField
                label="Batch"
                hint="Tasks per round."
                required
                min={1}
                max={10_000}
                value={settings.batch}
                onChange={(batch) => changeSettings({ batch })}
              />
            </div>
          </>
        )}
        <Field label="Gate rule" hint={RULE_HINTS[settings.rule]}>
          <Select value={settings.rule} options={rules} onChange={(rule) => changeSettings({ rule })} />
        </Field>
        <Field label="Pause for review">
          <Select
            value={settings.review}
            options={REVIEWS.filter(({ value }) => !isGateOnly || value !== 'before-gate')}
            onChange={(review) => changeSettings({ review })}
          />
        </Field>
      </div>
      <div className="grid grid-cols-3 gap-3 border-t pt-3 md:grid-cols-6">
        <LimitFields value={settings} onChange={changeSettings} />
      </div>
      <div className="flex flex-wrap gap-x-6 gap-y-2 pt-1">
        <Checkbox
          label="End with a comparison on the test split"
          checked={settings.report}
          onChange={(report) => changeSettings({ report })}
        />
        <Checkbox
          label="Ignore the scores that earlier runs stored"
          checked={settings.rescore}
          onChange={(rescore) => changeSettings({ rescore })}
        />
      </div>
      {!isGateOnly && <HeuristicFields settings={settings} onChange={changeSettings} />}
    </LaunchDialog>
  );
}
