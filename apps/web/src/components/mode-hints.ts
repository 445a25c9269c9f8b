import type { GuidanceMode } from '@procgraph/core';

/** A description of each guidance mode. */
export const MODE_HINTS: Record<GuidanceMode, string> = {
  none: 'Nothing: no graph is used.',
  'full-raw': 'The whole graph, as text.',
  'full-generative': 'Advice from the whole graph.',
  'local-raw': 'The next two hops, as text.',
  'local-fork': 'The next two hops, as text. At a fork, the guide model chooses the edge.',
  'local-generative': 'Advice from the next two hops.',
};
