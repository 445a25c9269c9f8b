import { STEP_FLAGS } from '@procgraph/core';
import { useDocumentEvent } from '../../ui/use-document-event.ts';
import { FLAG_STYLES, findNextFlagged, type Replay } from './replay.ts';
import type { Playhead } from './use-playhead.ts';

/** Text inputs and open overlays handle their own keys. */
const EXEMPT_SELECTOR = 'input:not([type=range]), textarea, [role=menu], [role=dialog]';

/** Listens in the capture phase, so that a focused button, select or canvas never receives these keys. */
export function useReplayKeys(
  replay: Replay,
  { index, controls: { seek, togglePlay } }: Playhead,
  focusDetails: () => void,
): void {
  const handleKeyDown = (event: KeyboardEvent): void => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || (target instanceof Element && target.closest(EXEMPT_SELECTOR)))
      return;
    const flag = STEP_FLAGS.find((each) => FLAG_STYLES[each].key === key);
    const targetIndexes: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowUp: index - 1,
      ArrowRight: index + 1,
      ArrowDown: index + 1,
      Home: 0,
      End: replay.steps.length,
    };
    const targetIndex = flag ? findNextFlagged(replay, flag, index) : targetIndexes[key];
    if (key === ' ') togglePlay();
    else if (key === 'd') focusDetails();
    else if (targetIndex !== undefined) seek(targetIndex);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  useDocumentEvent('keydown', handleKeyDown, { capture: true });
}
