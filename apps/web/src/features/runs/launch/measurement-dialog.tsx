import {
  type Candidate,
  candidatesApi,
  type ExperimentSettings,
  experimentSettingsSchema,
  type RunSummary,
  type Setup,
  setupSchema,
} from '@procgraph/api';
import { convertChangesToEdits, diffGraphs, formatCount, type Graph } from '@procgraph/core';
import { type ReactNode, useMemo, useState } from 'react';
import { useApi } from '../../../api/use-api.ts';
import { useProject, useVersion } from '../../../api/use-project.ts';
import { listVariants } from '../../../components/candidate/variants.ts';
import { PendingDialog } from '../../../components/pending-dialog.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { LaunchDialog } from './launch-dialog.tsx';
import { LimitFields } from './limit-fields.tsx';
import { SetupFields } from './setup-fields.tsx';

const DEFAULTS = experimentSettingsSchema.omit({ arms: true }).parse({ kind: 'experiment' });

interface MeasurementDialogProps {
  id: number;
  measure: 'remaining' | 'changes';
  runs: readonly RunSummary[];
  /** Used for a candidate that no run has gated. */
  defaultSetup: Setup;
  /** Also called after a launch. */
  onClose(): void;
}

/** Launches an experiment that adds evidence to a candidate. */
export function MeasurementDialog(props: MeasurementDialogProps): ReactNode {
  const candidate = useApi(candidatesApi.get, { candidate: props.id });
  const base = useVersion(candidate.data?.base);
  return candidate.data && base.data ? (
    <MeasurementForm {...props} candidate={candidate.data} base={base.data.graph} />
  ) : (
    <PendingDialog
      title={`Measure candidate ${props.id}`}
      error={candidate.error ?? base.error}
      onClose={props.onClose}
    />
  );
}

function MeasurementForm({
  measure,
  runs,
  defaultSetup,
  candidate,
  base,
  onClose,
}: MeasurementDialogProps & { candidate: Candidate; base: Graph }): ReactNode {
  const { policy } = useProject();
  const gateSettings = runs.find(({ id }) => id === candidate.run)?.settings;
  const [setup, setSetup] = useState(setupSchema.safeParse(gateSettings).data ?? defaultSetup);
  const { trials, seed, concurrency } = gateSettings ?? DEFAULTS;
  const [settings, setSettings] = useState({ ...DEFAULTS, trials, seed, concurrency });
  const changeSettings = (fields: Partial<ExperimentSettings>): void =>
    setSettings({ ...settings, ...fields });

  const graph = candidate.graph ?? base;
  const variants = useMemo(
    () => (measure === 'changes' ? listVariants(base, graph, policy) : []),
    [measure, base, graph, policy],
  );
  const [excluded, setExcluded] = useState<ReadonlySet<number>>(new Set());
  const measured =
    measure === 'remaining'
      ? [{ label: `Candidate ${candidate.id}`, edits: convertChangesToEdits(diffGraphs(base, graph)) }]
      : variants
          .filter(({ error }, index) => !error && !excluded.has(index))
          .map(({ label, edits }) => ({ label, edits }));
  const arms = [{ label: `Retained v${candidate.base}` }, ...measured].map((arm) => ({
    ...setup,
    version: candidate.base,
    ...arm,
  }));

  const { title, summary } = describeMeasurement(candidate, measure);
  return (
    <LaunchDialog
      title={title}
      description={`${summary} This adds evidence to candidate ${candidate.id}; it changes no verdict and creates no version.`}
      settings={{ ...settings, candidate: candidate.id, arms }}
      onLaunched={onClose}
      onClose={onClose}
    >
      {variants.length > 0 && (
        <ul aria-label="Changes to measure" className="card max-h-48 shrink-0 divide-y overflow-auto">
          {variants.map(({ label, error, changes }, index) => (
            <li key={`${changes[0]?.kind} ${changes[0]?.key}`} className="px-3 py-1.5 wrap-anywhere">
              <Checkbox
                label={label}
                disabled={error !== undefined}
                checked={!error && !excluded.has(index)}
                onChange={() => setExcluded(excluded.symmetricDifference(new Set([index])))}
              />
              {error && <p className="pl-5.5 text-xs text-muted">It fails the checks on its own. {error}</p>}
            </li>
          ))}
        </ul>
      )}
      <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
        <SetupFields setup={setup} onChange={(fields) => setSetup({ ...setup, ...fields })} />
      </div>
      <div className="grid grid-cols-3 gap-3 md:grid-cols-6">
        <LimitFields value={settings} onChange={changeSettings} />
      </div>
    </LaunchDialog>
  );
}

function describeMeasurement(
  { base, comparison }: Candidate,
  measure: MeasurementDialogProps['measure'],
): Record<'title' | 'summary', string> {
  if (measure === 'changes')
    return {
      title: 'Measure each change',
      summary: `Each change is applied alone to v${base} and run on the validation tasks.`,
    };
  if (!comparison)
    return { title: 'Run the validation tasks', summary: 'The candidate was never validated.' };
  return {
    title: 'Run the remaining tasks',
    summary: `Validation stopped early, with ${formatCount(comparison.skipped, 'task')} not run. Finished tasks are reused while the settings below are unchanged.`,
  };
}
