import { type EvolutionSettings, STATISTICAL_REFINER } from '@procgraph/api';
import { HEURISTICS, type Heuristic } from '@procgraph/core';
import type { ReactNode } from 'react';
import { Checkbox } from '../../../ui/checkbox.tsx';

const LABELS: Record<Heuristic, string> = {
  'group-reflection': 'Reflect on each group of failures',
  screening: 'Screen on failed training tasks',
  'failure-batches': 'Repeat failed tasks',
};

interface HeuristicFieldsProps {
  settings: EvolutionSettings;
  onChange(change: Pick<EvolutionSettings, 'heuristics'>): void;
}

export function HeuristicFields({
  settings: { heuristics, refiner },
  onChange,
}: HeuristicFieldsProps): ReactNode {
  const toggleHeuristic = (toggled: Heuristic, isOn: boolean): void =>
    onChange({
      heuristics: HEURISTICS.filter((each) => (each === toggled ? isOn : heuristics.includes(each))),
    });
  return (
    <fieldset className="flex flex-wrap gap-x-6 gap-y-2">
      <legend className="mb-1 text-xs font-medium">Heuristics, which can change verdicts</legend>
      {HEURISTICS.map((heuristic) => (
        <Checkbox
          key={heuristic}
          label={LABELS[heuristic]}
          checked={heuristics.includes(heuristic)}
          // Group reflection needs a model refiner. A checked box stays enabled, so that it can be cleared.
          disabled={
            heuristic === 'group-reflection' &&
            refiner === STATISTICAL_REFINER &&
            !heuristics.includes(heuristic)
          }
          onChange={(isOn) => toggleHeuristic(heuristic, isOn)}
        />
      ))}
    </fieldset>
  );
}
