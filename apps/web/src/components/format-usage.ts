import { countTotalTokens, type Usage } from '@procgraph/core';
import { formatMoney, formatTokens } from '../ui/format.ts';

/** `28.1K tokens · $0.42`, without the money if no price is configured. */
export function formatUsage(usage: Usage): string {
  const tokens = `${formatTokens(countTotalTokens(usage))} tokens`;
  return usage.cost > 0 ? `${tokens} · ${formatMoney(usage.cost)}` : tokens;
}
