import { type EpisodeFacets, type EpisodeFilter, OUTSIDE_RUNS } from '@procgraph/api';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { DebouncedSearch } from '../../ui/debounced-search.tsx';
import { Select } from '../../ui/field.tsx';
import { FilterSelect } from '../../ui/filter-select.tsx';
import { formatNumber } from '../../ui/format.ts';
import { TimeFilter } from './time-filter.tsx';
import { ANY_SOURCE } from './view.ts';

/** Bounds are inclusive, so "below" subtracts this. */
const EPSILON = 1e-9;
const SCORE_BANDS: ({ label: string } & Pick<EpisodeFilter, 'minScore' | 'maxScore' | 'scored'>)[] = [
  { label: 'Any score' },
  { label: 'Scored 0%', maxScore: 0 },
  { label: 'Below 50%', maxScore: 0.5 - EPSILON },
  { label: 'Below 100%', maxScore: 1 - EPSILON },
  { label: '50% or more', minScore: 0.5 },
  { label: 'Scored 100%', minScore: 1 },
  { label: 'Not scored', scored: 'no' },
];
const OTHER_BAND = 'Scores in a range';

interface FiltersProps {
  filter: EpisodeFilter;
  facets: EpisodeFacets;
  onChange(change: EpisodeFilter): void;
}

export function Filters({ filter, facets, onChange }: FiltersProps): ReactNode {
  const { source = ANY_SOURCE, version, run } = filter;
  // The three are set together; otherwise changing one would drop the default of another.
  const setOrigin = (change: EpisodeFilter): void => onChange({ source, version, run, ...change });
  const band = SCORE_BANDS.find(
    ({ minScore, maxScore, scored }) =>
      minScore === filter.minScore && maxScore === filter.maxScore && scored === filter.scored,
  );
  return (
    <search className="flex flex-wrap items-center gap-2">
      <DebouncedSearch
        aria-label="Search episodes"
        placeholder="Search tasks and steps"
        className="w-56"
        maxLength={500}
        value={filter.search}
        onSearch={(search) => onChange({ search })}
      />
      <Select
        aria-label="Score"
        value={band?.label ?? OTHER_BAND}
        options={[...SCORE_BANDS.map(({ label }) => label), ...(band ? [] : [OTHER_BAND])]}
        onChange={(chosen) => {
          const { minScore, maxScore, scored } = SCORE_BANDS.find(({ label }) => label === chosen) ?? {};
          onChange({ minScore, maxScore, scored });
        }}
      />
      <Select
        aria-label="Source"
        className="max-w-36"
        value={source}
        options={[
          { value: ANY_SOURCE, label: 'Any source' },
          { value: OUTSIDE_RUNS, label: 'Outside runs' },
          ...facets.sources.map(({ value, count }) => ({
            value,
            label: `${value} (${formatNumber(count)})`,
          })),
        ]}
        onChange={(chosen) => setOrigin({ source: chosen, version: undefined, run: undefined })}
      />
      <FilterSelect
        name="version"
        value={version}
        choices={facets.versions.map(({ value }) => [value, `Guided by v${value}`])}
        onChange={(chosen) => setOrigin({ version: chosen })}
      />
      <FilterSelect
        name="run"
        value={run}
        choices={facets.runs.map(({ value }) => [value, `Run ${value}`])}
        onChange={(chosen) => setOrigin({ run: chosen, source: ANY_SOURCE })}
      />
      <FilterSelect
        name="model"
        className="max-w-40"
        value={filter.model}
        choices={facets.models.map((model) => [model, model])}
        onChange={(model) => onChange({ model })}
      />
      <TimeFilter since={filter.since} until={filter.until} onChange={onChange} />
      {filter.rollout !== undefined && (
        <Button icon={X} onClick={() => onChange({ rollout: undefined, arm: undefined })}>
          Rollout {filter.rollout}
          {filter.arm && `, ${filter.arm} arm`}
        </Button>
      )}
      <Checkbox
        label="With a miss"
        checked={filter.miss === 'yes'}
        onChange={(on) => onChange({ miss: on ? 'yes' : undefined })}
      />
    </search>
  );
}
