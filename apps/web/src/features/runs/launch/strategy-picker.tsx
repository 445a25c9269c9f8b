import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';

/** The paper's five ways of building a graph. The expert's graph is whatever `head` holds. */
const STRATEGIES = [
  { id: 'head-gated', name: 'Head, gated rounds', hint: 'Keep each edit that passes the gate.' },
  { id: 'head-once', name: 'Head, one update', hint: 'One edit with no gate, left unvalidated.' },
  { id: 'minimal-gated', name: 'Minimal, gated rounds', hint: 'Reset head to Start → End, and grow it.' },
  { id: 'minimal-once', name: 'Minimal, one update', hint: 'Reset head, then one edit with no gate.' },
  { id: 'as-is', name: 'Head as it is', hint: 'Change nothing, and only measure it.' },
] as const;

export type Strategy = (typeof STRATEGIES)[number]['id'];

export function StrategyPicker({
  value,
  onChange,
}: {
  value: string;
  onChange(strategy: Strategy): void;
}): ReactNode {
  return (
    <RadioGroup.Root
      aria-label="Strategy"
      value={value}
      onValueChange={(strategy) => onChange(strategy as Strategy)}
      className="grid grid-cols-2 gap-2 sm:grid-cols-5"
    >
      {STRATEGIES.map(({ id, name, hint }) => (
        <RadioGroup.Item
          key={id}
          value={id}
          className="card flex cursor-pointer flex-col px-2.5 py-2 text-left hover:bg-canvas aria-checked:border-accent aria-checked:bg-accent-soft"
        >
          <span className="font-medium">{name}</span>
          <span className="text-xs text-muted">{hint}</span>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
