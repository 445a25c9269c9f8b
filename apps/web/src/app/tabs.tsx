import { candidatesApi } from '@procgraph/api';
import { capitalize, formatTrafficSplit } from '@procgraph/core';
import { useLocation } from '@tanstack/react-router';
import { type ReactNode, useEffect, useRef } from 'react';
import { useApi } from '../api/use-api.ts';
import { useActiveRollout, useProject } from '../api/use-project.ts';
import { SCREENS, ScreenLink } from '../components/links.tsx';
import { Badge } from '../ui/badge.tsx';

export function Tabs(): ReactNode {
  const project = useProject().id;
  const waitingCount = useApi(candidatesApi.list, { query: { state: 'waiting' } }).data?.length ?? 0;
  const rollout = useActiveRollout();
  const activeTab = useLocation({ select: ({ pathname }) => pathname.split('/')[3] ?? '' });
  // In a narrow window the tabs scroll sideways.
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current
      ?.querySelector(`[href$="/${CSS.escape(activeTab)}"]`)
      ?.scrollIntoView({ inline: 'center', block: 'nearest' });
  }, [activeTab]);

  return (
    <nav
      ref={list}
      aria-label="Screens"
      className="flex min-w-0 grow gap-0.5 overflow-x-auto p-1 max-lg:order-last max-lg:basis-full"
    >
      <title>{`${capitalize(activeTab)} · ${project} · Procgraph`}</title>
      {SCREENS.map((tab) => (
        <ScreenLink
          key={tab}
          screen={tab}
          className="flex h-7 items-center gap-1.5 rounded-md px-2.5 font-medium text-muted hover:text-ink aria-[current=page]:bg-raised aria-[current=page]:text-ink"
        >
          {capitalize(tab)}
          {tab === 'review' && waitingCount > 0 && (
            <Badge tone="accent" title="Candidates awaiting review">
              {waitingCount}
            </Badge>
          )}
          {tab === 'rollout' && rollout && (
            <Badge tone="accent" title={formatTrafficSplit(rollout)}>
              {rollout.percent || rollout.holdout}%
            </Badge>
          )}
        </ScreenLink>
      ))}
    </nav>
  );
}
