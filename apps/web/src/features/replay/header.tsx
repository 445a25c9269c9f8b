import type { StoredEpisode } from '@procgraph/api';
import { countTotalTokens } from '@procgraph/core';
import { useCanGoBack, useRouter } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { EpisodeOutcome } from '../../components/episode-outcome.tsx';
import { formatUsage } from '../../components/format-usage.ts';
import { RunLink } from '../../components/links.tsx';
import { SimulatedBadge } from '../../components/simulated-badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Select } from '../../ui/field.tsx';
import { Time } from '../../ui/time.tsx';
import { EpisodeControls } from './episode-controls.tsx';
import { EpisodeNotices } from './episode-notices.tsx';
import type { ReplayGraphs } from './use-replay-graphs.ts';

export function ReplayHeader({
  episode,
  graphs,
}: {
  episode: StoredEpisode;
  graphs: ReplayGraphs;
}): ReactNode {
  const [router, canGoBack] = [useRouter(), useCanGoBack()];
  const { id, source, run, split, taskId, externalId, usage, startedAt, simulated, mode, model } = episode;
  const facts = [
    mode === 'none' && 'no graph',
    model,
    split,
    taskId ? `task ${taskId}` : externalId,
    countTotalTokens(usage) > 0 && formatUsage(usage),
  ];
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-2 border-b py-2 pr-3 pl-2">
      <IconButton
        icon={ArrowLeft}
        label="Back"
        onClick={() => (canGoBack ? router.history.back() : router.navigate({ to: '..' }))}
      />
      <h1 className="shrink-0 font-semibold">Episode {id}</h1>
      <EpisodeOutcome episode={episode} />
      {simulated && <SimulatedBadge />}
      <p className="min-w-0 grow basis-0 truncate text-muted">
        {run === null ? source : <RunLink id={run} />}
        {facts.map((fact) => fact && ` · ${fact}`)} · <Time at={startedAt} />
      </p>
      <div className="flex items-center gap-2 max-sm:basis-full max-sm:pl-1">
        <EpisodeControls episode={episode} />
        <span aria-hidden className="shrink-0 text-muted max-lg:hidden">
          Replay against
        </span>
        <Select
          aria-label="Replay against"
          title="Replay against"
          className="grow"
          value={graphs.value}
          options={graphs.options}
          onChange={graphs.selectGraph}
        />
      </div>
      <EpisodeNotices episode={episode} />
    </div>
  );
}
