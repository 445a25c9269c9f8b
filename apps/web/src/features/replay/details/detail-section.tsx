import type { ReactNode } from 'react';

interface DetailSectionProps {
  title: string;
  /** Shown to the right of the title. */
  note?: ReactNode;
  children: ReactNode;
}

export function DetailSection({ title, note, children }: DetailSectionProps): ReactNode {
  return (
    <section aria-label={title} className="flex flex-col gap-1">
      <h3 className="flex items-center justify-between gap-2 text-xs font-semibold">
        {title}
        {note && <span className="shrink-0 font-normal text-muted">{note}</span>}
      </h3>
      {children}
    </section>
  );
}
