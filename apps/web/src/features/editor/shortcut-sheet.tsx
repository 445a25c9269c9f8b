import type { ReactNode } from 'react';
import { Kbd } from '../../ui/badge.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ALL_COMMANDS, COMMANDS } from './actions/commands.ts';
import { formatChord } from './actions/keys.ts';

const KEYS: [string, readonly string[]][] = [
  ...ALL_COMMANDS.flatMap(({ label, keys }): typeof KEYS => (keys ? [[label, keys]] : [])),
  ['Copy, cut, paste', ['mod+c', 'mod+x', 'mod+v']],
  ['Move the focused node', ['←', '↑', '↓', '→']],
];

const GESTURES = [
  ['Add a node', 'Double-click empty space'],
  ['Rename a node', 'Double-click it'],
  ['Edit a text on a card', 'Double-click it'],
  ['Connect', "Drag from a node's handle to a node"],
  ['Add a connected node', "Drag from a node's handle to empty space"],
  ['Insert a node into an edge', 'Click the plus beside its card'],
  ['Reconnect an edge', 'Select it, then drag one of its ends'],
  ['Select several', 'Drag a box, or Shift-click'],
  ['Pan and zoom', `Scroll, or drag with Space; pinch, or scroll with ${formatChord('mod')}`],
];

export function ShortcutSheet({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title={COMMANDS.shortcuts.label} size="lg" onClose={onClose}>
      <div className="grid grid-cols-[3fr_2fr] items-start gap-10">
        <dl>
          {KEYS.map(([label, keys]) => (
            <div key={label} className="flex h-7 items-center justify-between gap-3 not-last:border-b">
              <dt>{label}</dt>
              <dd className="flex gap-1">
                {keys.map((chord) => (
                  <Kbd key={chord}>{formatChord(chord)}</Kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
        <dl className="grid gap-3 pt-1">
          {GESTURES.map(([label, gesture]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd className="text-muted">{gesture}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Dialog>
  );
}
