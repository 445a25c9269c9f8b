import type { Adherence } from '@procgraph/core';
import { Check, CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';

export function AdherenceBadge({ adherence }: { adherence: Adherence | null | undefined }): ReactNode {
  if (!adherence) return null;
  return adherence.taken.length > 0 ? (
    <Badge tone="good" icon={Check} title="The agent took an edge that it was shown.">
      Followed
    </Badge>
  ) : (
    <Badge tone="warn" icon={CornerDownRight} title="The agent took none of the edges that it was shown.">
      Not followed
    </Badge>
  );
}
