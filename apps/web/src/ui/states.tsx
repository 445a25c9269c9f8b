import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const CENTERED_CLASS = 'flex size-full min-h-32 grow flex-col items-center justify-center p-6 text-center';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** Explains the empty state, or suggests the next action. */
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps): ReactNode {
  return (
    <div className={CENTERED_CLASS}>
      <span className="mb-3 rounded-xl border bg-canvas p-2.5 text-muted">
        <Icon className="size-5" />
      </span>
      <h2 className="text-sm font-semibold">{title}</h2>
      {children && <div className="mt-1 max-w-md text-pretty text-muted wrap-anywhere">{children}</div>}
      {action && <div className="mt-4 flex gap-2">{action}</div>}
    </div>
  );
}

/** Fades in after a delay, so that a fast response causes no flicker. */
export function Loading({ label = 'Loading' }: { label?: string }): ReactNode {
  return (
    <div role="status" className={`${CENTERED_CLASS} animate-late gap-2 text-muted`}>
      <LoaderCircle className="size-5" />
      {label}…
    </div>
  );
}

/** A delayed spinner, shown beside figures that belong to the previous request. */
export function Updating(): ReactNode {
  return (
    <span role="img" aria-label="Updating" className="animate-late text-muted">
      <LoaderCircle />
    </span>
  );
}
