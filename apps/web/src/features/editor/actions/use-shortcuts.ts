import { isComposing } from '../../../ui/is-composing.ts';
import { useDocumentEvent } from '../../../ui/use-document-event.ts';
import type { Editor } from '../editor.ts';
import { ALL_COMMANDS, COMMANDS, type Command } from './commands.ts';
import { getChord, isInControl, isInOverlay, isWithin } from './keys.ts';

const COMMANDS_BY_CHORD = new Map(
  ALL_COMMANDS.flatMap((command) => (command.keys ?? []).map((chord) => [chord, command])),
);

export function useShortcuts(editor: Editor): void {
  useDocumentEvent('keydown', (event) => {
    const { target } = event;
    // Autofill sends a keydown that has no key.
    const chord = event.key ? getChord(event) : '';
    const command = COMMANDS_BY_CHORD.get(chord);
    if (!command || event.defaultPrevented || isComposing(event) || isInOverlay(target)) return;
    if (chord === 'enter' && isWithin(target, 'button, a, input, summary')) return;
    if (isInControl(target) && target instanceof HTMLElement) {
      if (chord === 'escape') target.blur();
      if (!isEnabledIn(target, command)) return;
    }
    event.preventDefault();
    command.run(editor);
  });
}

/** A field that writes straight to the draft shares the draft's undo history; any other keeps its own. */
function isEnabledIn(control: HTMLElement, command: Command): boolean {
  if (command === COMMANDS.undo || command === COMMANDS.redo)
    return control.matches('[data-draft-field], select');
  return command === COMMANDS.save || command === COMMANDS.palette || command === COMMANDS.import;
}
