import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { getButtonClass } from '../ui/button.tsx';
import { Empty } from '../ui/states.tsx';

export function NotFound({ message = 'There is no page at this URL.' }: { message?: string }): ReactNode {
  return (
    <Empty
      icon={SearchX}
      title="Not found"
      action={
        <Link to="/" className={getButtonClass()}>
          All projects
        </Link>
      }
    >
      {message}
    </Empty>
  );
}
