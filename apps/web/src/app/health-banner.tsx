import { serverApi } from '@procgraph/api';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { buildQueryOptions } from '../api/use-api.ts';
import { Notice } from '../ui/notice.tsx';

/** Polled, because server events depend on database writes, which may be what is failing. */
const POLL_INTERVAL_MS = 5000;

const NOTICE_CLASS = 'max-h-32 overflow-auto rounded-none! border-b';

/** The config error and the database fault that the server reports, above every screen. */
export function HealthBanner(): ReactNode {
  const { data } = useQuery({
    ...buildQueryOptions(serverApi.health, {}),
    staleTime: 0,
    refetchInterval: POLL_INTERVAL_MS,
  });
  return (
    <>
      {data?.databaseError && (
        <Notice tone="bad" className={NOTICE_CLASS}>
          <b className="font-semibold">Database writes are failing.</b> Agents still get guidance, but new
          steps and edits may not be saved. {data.databaseError}
        </Notice>
      )}
      {data?.configError && (
        <Notice tone="warn" className={NOTICE_CLASS}>
          <b className="font-semibold">The config file is invalid.</b> The last valid config, if there was
          one, is still in use. {data.configError}
        </Notice>
      )}
    </>
  );
}
