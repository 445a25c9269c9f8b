import { clsx } from 'clsx';
import { type LucideIcon, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { RecordedText } from './recorded-text.tsx';

interface EntryProps {
  icon: LucideIcon;
  /** The accessible name, and the icon's tooltip. */
  label: string;
  className?: string;
  children: ReactNode;
}

/** One part of a transcript row, such as a thought, a call or a result. */
export function Entry({ icon: Icon, label, className, children }: EntryProps): ReactNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    <div role="group" aria-label={label} className={clsx('flex gap-2', className)}>
      <span title={label} className="flex h-5 items-center">
        <Icon />
      </span>
      <div className="min-w-0 grow self-center">{children}</div>
    </div>
  );
}

export function UserTurn({ text }: { text: string }): ReactNode {
  return (
    <Entry icon={User} label="User" className="-mx-2 rounded-lg border bg-raised px-[7px] py-1.5">
      <p className="font-semibold">User</p>
      <RecordedText kind="message" text={text} />
    </Entry>
  );
}
