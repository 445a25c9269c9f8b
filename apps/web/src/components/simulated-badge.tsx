import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';

export function SimulatedBadge(): ReactNode {
  return (
    <Badge icon={FlaskConical} title="These figures come from a simulated agent, not from a language model.">
      Simulated
    </Badge>
  );
}
