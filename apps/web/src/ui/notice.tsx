import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { type BadgeTone, TONES } from './badge.tsx';

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, bad: CircleAlert, warn: TriangleAlert };

interface NoticeProps {
  tone?: BadgeTone;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** An inline message. With the tone `bad` it has the role `alert`. */
export function Notice({ tone = 'neutral', action, className, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : undefined}
      className={clsx('flex shrink-0 items-start gap-2 rounded-lg px-3 py-2', TONES[tone], className)}
    >
      <Icon className="mt-[3px]" />
      <div className="min-w-0 grow whitespace-pre-line text-ink wrap-anywhere">{children}</div>
      {action && <div className="-my-1 flex shrink-0 gap-2 text-ink">{action}</div>}
    </div>
  );
}
