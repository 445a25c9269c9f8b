import { projectsApi } from '@procgraph/api';
import { Outlet } from '@tanstack/react-router';
import { Tooltip } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { Toaster } from 'sonner';
import { isUserError, removeInactiveQueries } from '../api/query-client.ts';
import { useApi } from '../api/use-api.ts';
import { useLiveUpdates } from '../api/use-live-updates.ts';
import { Notice } from '../ui/notice.tsx';
import { useTheme } from '../ui/theme.tsx';
import { HealthBanner } from './health-banner.tsx';
import { SignIn } from './sign-in.tsx';

export function Root(): ReactNode {
  const projects = useApi(projectsApi.list, {});
  const theme = useTheme();
  // Kept across a refetch, which clears the error, so that refocusing the window does not reset the sign-in form.
  const [isSignedOut, setSignedOut] = useState(false);
  const isUnauthorized = isUserError(projects.error, 'unauthorized');
  if (!projects.isPending && isUnauthorized !== isSignedOut) setSignedOut(isUnauthorized);

  // A new project may reuse the id and version numbers of a deleted one.
  const projectIds = projects.data?.map(({ id }) => id).join(' ');
  useEffect(() => {
    if (projectIds !== undefined) removeInactiveQueries();
  }, [projectIds]);
  // Data fetched in one session must not be shown in the next.
  useEffect(() => {
    if (isSignedOut) removeInactiveQueries();
  }, [isSignedOut]);

  return (
    <Tooltip.Provider delayDuration={400} disableHoverableContent>
      <div className="flex h-dvh flex-col">{isSignedOut ? <SignIn /> : <SignedIn />}</div>
      <Toaster
        theme={theme}
        position="bottom-right"
        toastOptions={{ className: 'font-sans pointer-events-auto' }}
      />
    </Tooltip.Provider>
  );
}

function SignedIn(): ReactNode {
  const isOnline = useLiveUpdates();
  return (
    <>
      <HealthBanner />
      <Outlet />
      {!isOnline && (
        <div
          role="status"
          className="pointer-events-none fixed bottom-14 left-1/2 z-50 -translate-x-1/2 animate-late rounded-lg shadow-lg"
        >
          <Notice tone="warn">The server cannot be reached. Trying again…</Notice>
        </div>
      )}
    </>
  );
}
