import { type Run, type RunEstimate, type RunSettings, runSettingsSchema, runsApi } from '@procgraph/api';
import { formatCount, UserError } from '@procgraph/core';
import { useNavigate } from '@tanstack/react-router';
import { Play } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { z } from 'zod';
import { useAction, useApi } from '../../../api/use-api.ts';
import { useProject } from '../../../api/use-project.ts';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { formatMoney, formatTokens } from '../../../ui/format.ts';
import { describeSettingIssue } from './describe-setting-issue.ts';

interface LaunchDialogProps {
  title: string;
  description?: string;
  settings: z.input<typeof runSettingsSchema>;
  /** Wraps the launch request, e.g. to save a version first. */
  wrapLaunch?(launch: () => Promise<Run>): Promise<Run>;
  /** Replaces opening the launched run. */
  onLaunched?(): void;
  onClose(): void;
  children: ReactNode;
}

/** A form of settings above their estimate. It opens the run once that is launched. */
export function LaunchDialog({
  settings,
  wrapLaunch = (launch) => launch(),
  onLaunched,
  ...props
}: LaunchDialogProps): ReactNode {
  const project = useProject().id;
  const navigate = useNavigate();
  const parsed = runSettingsSchema.safeParse(settings);
  const estimate = useApi(runsApi.estimate, parsed.data ? { body: parsed.data } : null, {
    keepPrevious: true,
    fresh: true,
  });
  // Set at once and kept after a success, whereas `isPending` changes only with the next render.
  const isSubmitted = useRef(false);
  const launch = useAction(
    (body: RunSettings, callApi) => wrapLaunch(() => callApi(runsApi.launch, { body })),
    {
      inlineError: true,
      onSuccess: ({ id }) =>
        onLaunched
          ? onLaunched()
          : navigate({ to: '/p/$project/runs/$run', params: { project, run: String(id) }, replace: true }),
    },
  );
  const submitSettings = (): void => {
    if (!parsed.data || isSubmitted.current) return;
    isSubmitted.current = true;
    launch.mutate(parsed.data, {
      onError: () => {
        isSubmitted.current = false;
      },
    });
  };
  const issue = parsed.error?.issues[0];

  const footer = (
    <div role="status" className="min-h-9 min-w-0 grow content-center max-sm:basis-full">
      {issue ? (
        <p className="text-muted">{describeSettingIssue(issue)}</p>
      ) : estimate.data ? (
        <Estimate {...estimate.data} />
      ) : (
        estimate.isFetching && <p className="animate-late text-muted">Estimating…</p>
      )}
    </div>
  );
  return (
    <ConfirmDialog
      {...props}
      size="lg"
      footer={footer}
      action="Launch"
      icon={Play}
      busy={launch.isPending}
      disabled={!parsed.data || estimate.error instanceof UserError}
      error={launch.error ?? estimate.error}
      onConfirm={submitSettings}
    />
  );
}

function Estimate({ episodes, tokens, cost, basis }: RunEstimate): ReactNode {
  const figures = [
    `Up to ${formatCount(episodes, 'episode')}`,
    tokens && `about ${formatTokens(tokens)} tokens`,
    cost && `about ${formatMoney(cost)}`,
  ];
  return (
    <>
      <p className="font-medium">{figures.filter(Boolean).join(' · ')}</p>
      <p className="text-xs text-muted">{basis}</p>
    </>
  );
}
