import { formatEdgeName, tryParseJson } from '@procgraph/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../ui/button.tsx';
import { useFocus } from '../view.ts';

export function FocusChip(): ReactNode {
  const [{ node, edge, from, to, action }, setFocus] = useFocus();
  const parts = [
    node && `Through ${node}`,
    edge && `Along ${formatEdgeKey(edge)}`,
    (from || to) && `With ${formatEdgeName({ source: from ?? 'anything', target: to ?? 'anything' })}`,
    action && `Calling ${action}`,
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return (
    <div className="flex shrink-0 items-center gap-1 border-b bg-accent-soft py-0.5 pr-1 pl-3 text-xs font-medium">
      <span className="min-w-0 grow wrap-anywhere">{parts.join('; ')}</span>
      <IconButton icon={X} label="Clear the selection" onClick={() => setFocus({})} />
    </div>
  );
}

/** The key comes from the URL, so it may be malformed. */
function formatEdgeKey(key: string): string {
  const parts = tryParseJson(key);
  return Array.isArray(parts) ? formatEdgeName({ source: parts[0], target: parts[2] }) : key;
}
