import { type EpisodeFacets, type EpisodeFilter, episodeFilterSchema, OUTSIDE_RUNS } from '@procgraph/api';
import { z } from 'zod';
import { useSearchState } from '../../ui/use-search-state.ts';

/** As a `source` in the URL, it disables the default source filter. */
export const ANY_SOURCE = 'any';

/** The URL holds the filter. The router parses an all-digit search as a number. */
export const viewSchema = episodeFilterSchema.extend({
  search: z.coerce.string().max(500).optional(),
  model: z.coerce.string().optional(),
});

/** Separate from `viewSchema`, whose fields are all sent to the server as filters. */
export const chartSchema = z.object({ chart: z.boolean().optional() });

/** The selected element or transition. It filters the episode list, but not the overlay. */
export type Focus = Pick<EpisodeFilter, 'node' | 'edge' | 'from' | 'to' | 'action'>;

export const NO_FOCUS: Focus = {
  node: undefined,
  edge: undefined,
  from: undefined,
  to: undefined,
  action: undefined,
};

/** The focus in the URL. Setting it replaces the whole focus, so `{}` clears it. */
export function useFocus(): [Focus, (focus: Focus) => void] {
  const [view, setView] = useSearchState(viewSchema);
  return [view, (focus) => setView({ ...NO_FOCUS, ...focus })];
}

/** Clears every filter and keeps the selected graph. */
export const NO_FILTER: EpisodeFilter = Object.fromEntries(
  Object.keys(viewSchema.shape).flatMap((key) => (key === 'graph' ? [] : [[key, undefined]])),
);

/**
 * A run leaves hundreds of episodes under many graphs, which would outnumber the user's own and skew the figures.
 * So by default the screen shows those from outside runs, or failing that, those that `head` guided.
 */
export function resolveFilter(
  view: EpisodeFilter,
  { sources, versions }: EpisodeFacets,
  head: number,
): EpisodeFilter {
  if (view.source === ANY_SOURCE) return { ...view, source: undefined };
  if (view.source || view.version || view.run) return view;
  if (sources.every(({ value }) => value !== 'run')) return view;
  if (sources.length > 1) return { ...view, source: OUTSIDE_RUNS };
  return versions.some(({ value }) => value === head) ? { ...view, version: head } : view;
}
