import {
  candidatesApi,
  episodeFilterSchema,
  type StoredEpisode,
  type Variant,
  variantSchema,
} from '@procgraph/api';
import { editGraph } from '@procgraph/core';
import { useMemo, useState } from 'react';
import { useApi } from '../../api/use-api.ts';
import { useVersion } from '../../api/use-project.ts';
import { useDraft } from '../../stores/draft.ts';
import { type GraphChoice, useGraphChoices } from '../../stores/use-graph-choices.ts';
import { useSearchState } from '../../ui/use-search-state.ts';
import type { NamedGraph } from './replay.ts';

const searchSchema = episodeFilterSchema.pick({ graph: true });
/** The episode's own graph, where that is not a version: a candidate, or part of one that was measured alone. */
const UNVERSIONED = 'candidate' as const;
type ReplayChoice = GraphChoice | typeof UNVERSIONED;

export interface ReplayGraphs {
  /** Undefined until the first graph has loaded. */
  against: NamedGraph | undefined;
  /** The graph that guided the episode. Undefined if none did, or while it loads. */
  guiding: NamedGraph | undefined;
  baseline: NamedGraph | undefined;
  error: Error | null;
  value: ReplayChoice | undefined;
  options: { value: ReplayChoice; label: string }[];
  selectGraph(value: ReplayChoice | undefined): void;
}

/** Defaults to the graph that guided the episode; for an unguided episode, the changed draft or `head`. */
export function useReplayGraphs({ version, candidate, mode, metadata, run }: StoredEpisode): ReplayGraphs {
  const [search, setSearch] = useSearchState(searchSchema);
  const { options, current } = useGraphChoices();
  const draftBase = useDraft()?.base.number;
  const variant = useMemo(
    () => (run === null ? undefined : variantSchema.safeParse(metadata.variant).data),
    [run, metadata],
  );
  const episodeChoice = version ?? (candidate !== null || variant ? UNVERSIONED : undefined);
  const choice = search.graph ?? episodeChoice ?? current;
  const isGuided = episodeChoice !== undefined && mode !== 'none';

  const [requested, requestError] = useNamedGraph(choice, candidate, variant);
  const baselineChoice = episodeChoice ?? (choice === 'draft' ? draftBase : undefined);
  const [baseline, baselineError] = useNamedGraph(baselineChoice, candidate, variant);
  // The previous graph stays displayed while the next loads, which preserves the step and the viewport.
  const [against, setAgainst] = useState(requested);
  if (requested && requested !== against) setAgainst(requested);

  return {
    against,
    guiding: isGuided ? baseline : undefined,
    baseline: baseline?.name === against?.name ? undefined : baseline,
    error: requestError ?? baselineError,
    value: choice,
    options: [
      ...(episodeChoice === UNVERSIONED
        ? [{ value: UNVERSIONED, label: variant ? `Edited v${variant.version}` : `Candidate ${candidate}` }]
        : []),
      ...options,
    ].map(({ value, label }) => ({
      value,
      label: isGuided && value === episodeChoice ? `${label} (guided it)` : label,
    })),
    selectGraph: (value) => setSearch({ graph: value === UNVERSIONED ? undefined : value }),
  };
}

function useNamedGraph(
  choice: ReplayChoice | undefined,
  candidate: number | null,
  variant: Variant | undefined,
): [NamedGraph | undefined, Error | null] {
  const draftGraph = useDraft()?.graph;
  const isUnversioned = choice === UNVERSIONED;
  const stored = useVersion(typeof choice === 'number' ? choice : isUnversioned ? variant?.version : null);
  const proposed = useApi(candidatesApi.get, isUnversioned && candidate !== null ? { candidate } : null);
  const graph = choice === 'draft' ? draftGraph : (stored.data ?? proposed.data)?.graph;
  const named = useMemo((): NamedGraph | undefined => {
    if (!graph) return undefined;
    if (typeof choice === 'number') return { graph, name: `v${choice}`, source: { version: choice } };
    if (choice === 'draft') return { graph, name: 'the draft', source: null };
    if (candidate !== null) return { graph, name: `candidate ${candidate}`, source: { candidate } };
    return (
      variant && { graph: editGraph(graph, variant.edits), name: `edited v${variant.version}`, source: null }
    );
  }, [graph, choice, candidate, variant]);
  return [named, stored.error ?? proposed.error];
}
