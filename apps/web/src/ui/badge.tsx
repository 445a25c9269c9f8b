import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

export const TONES = {
  neutral: 'bg-raised text-muted',
  accent: 'bg-accent-soft text-accent',
  good: 'bg-good-soft text-good',
  bad: 'bg-bad-soft text-bad',
  warn: 'bg-warn-soft text-warn',
};

export type BadgeTone = keyof typeof TONES;

interface BadgeProps extends ComponentProps<'span'> {
  tone?: BadgeTone;
  icon?: LucideIcon;
}

export function Badge({
  tone = 'neutral',
  icon: Icon,
  className,
  children,
  ...props
}: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex h-5 shrink-0 items-center gap-1 rounded px-1.5 align-top text-xs font-medium whitespace-nowrap',
        TONES[tone],
        className,
      )}
      {...props}
    >
      {Icon && <Icon className="size-3" />}
      {children}
    </span>
  );
}

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="rounded border bg-raised px-1 font-sans text-[11px] leading-4 text-muted">{children}</kbd>
  );
}
