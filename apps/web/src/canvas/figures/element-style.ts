import type { EdgeDecoration, NodeDecoration } from '../decorations/decorations.ts';

export type ElementStyle = NodeDecoration &
  EdgeDecoration & { selected?: boolean; hovered?: boolean; ghost?: boolean };

/** The attributes that figures.css colors an element by. */
export function getStyleAttributes(
  elementStyle: ElementStyle,
): Record<`data-${string}`, string | true | undefined> {
  return {
    'data-emphasis': elementStyle.emphasis,
    'data-change': elementStyle.change,
    'data-problem': elementStyle.problem,
    'data-tone': elementStyle.tone,
    'data-selected': elementStyle.selected || undefined,
    'data-hovered': elementStyle.hovered || undefined,
    'data-ghost': elementStyle.ghost || undefined,
    'data-never-taken': elementStyle.neverTaken || undefined,
  };
}
