import { type Box, clamp } from './box.ts';
import type { LabelSlot } from './route.ts';
import { fitText } from './text.ts';

export const LABEL_HEIGHT = 18;
export const LABEL_FONT_SIZE = 11.5;
export const LABEL_PADDING = 6;
export const MARKS_WIDTH = 17;
export const TEXT_GAP = 4;

/** A label as near to centered on its edge as its slot allows. `prefixWidth` is the width of what precedes the text. */
export function getLabelBox(
  slot: LabelSlot,
  fullText: string,
  prefixWidth: number,
  fit = fitText,
): Box & { text: string } {
  const emptyWidth = prefixWidth + 2 * LABEL_PADDING;
  const gap = prefixWidth < MARKS_WIDTH ? 0 : TEXT_GAP;
  const fitted = fit(fullText, LABEL_FONT_SIZE, slot.right - slot.left - emptyWidth - gap);
  const width = fitted.text ? emptyWidth + gap + fitted.width : emptyWidth;
  const x = clamp(slot.x, slot.left + width / 2, slot.right - width / 2);
  return { x, y: slot.y, width, height: LABEL_HEIGHT, text: fitted.text };
}
