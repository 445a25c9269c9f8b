import { capitalize } from '@procgraph/core';

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

const KEY_LABELS = new Map(
  Object.entries({ mod: IS_APPLE ? '⌘' : 'Ctrl', shift: IS_APPLE ? '⇧' : 'Shift', escape: 'Esc' }),
);

/** Such as `mod+shift+z`, where `mod` is Ctrl or Cmd. */
export function getChord({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // On a keyboard layout without Latin letters, the physical key code identifies the letter.
  const name = (/^\P{ASCII}$/u.test(key) && /^Key(\w)$/.exec(code)?.[1]) || key;
  const isSymbol = /^\W$/.test(name);
  const parts = [(ctrlKey || metaKey) && 'mod', altKey && 'alt', shiftKey && !isSymbol && 'shift', name];
  return parts.filter(Boolean).join('+').toLowerCase();
}

export function formatChord(chord: string): string {
  const parts = chord.split('+').map((part) => KEY_LABELS.get(part) ?? capitalize(part));
  return parts.join(IS_APPLE ? '' : '+');
}

export function isWithin(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** True for a form control that handles unmodified keys itself. */
export function isInControl(target: EventTarget | null): boolean {
  return isWithin(target, 'textarea, select, input:not([type=checkbox], [type=file])');
}

export function isInOverlay(target: EventTarget | null): boolean {
  return isWithin(target, '[role=dialog], [role=menu]');
}
