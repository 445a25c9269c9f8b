import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.tsx';

interface ConfigRowProps {
  name: string;
  detail: ReactNode;
  problem?: string | null;
  action: ReactNode;
  children?: ReactNode;
}

/** A row for one configured model or agent. */
export function ConfigRow({ name, detail, problem, action, children }: ConfigRowProps): ReactNode {
  return (
    <li className="flex flex-col gap-1.5 px-3 py-2">
      <div className="flex items-center gap-2">
        <b title={name} className="max-w-48 shrink-0 truncate font-medium">
          {name}
        </b>
        <span className="min-w-0 grow truncate text-xs text-muted">{detail}</span>
        {action}
      </div>
      {problem && <Notice tone="warn">{problem}</Notice>}
      {children}
    </li>
  );
}
