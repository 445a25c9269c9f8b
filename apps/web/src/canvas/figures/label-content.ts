import { EDGE_TEXTS, formatEdgeName, type Relation } from '@procgraph/core';
import { type Box, overlaps } from '../geometry/box.ts';
import { getLabelBox, LABEL_HEIGHT, MARKS_WIDTH } from '../geometry/label-box.ts';
import type { LabelSlot } from '../geometry/route.ts';
import { fitCount, fitText } from '../geometry/text.ts';
import { getRouteMiddle, type SceneEdge } from '../scene.ts';
import { BADGES, type BadgeKind, getBadgeKinds } from './badges.ts';
import type { ElementStyle } from './element-style.ts';

export const LABEL_BADGE_WIDTH = 14;
/** For an edge without a slot, whose label shows only while it is selected. */
const DEFAULT_HALF_WIDTH = 80;

export interface LabelContent {
  box: Box & { text: string };
  badge: BadgeKind | undefined;
  /** Which of the three texts are filled. Null when a count takes their place. */
  marks: boolean[] | null;
}

/** A count if there is one; otherwise the marks, and the condition, the guidance or an unusual relation. `box` is before `scale`. */
export function getLabelContent(
  { edge, ends, route }: SceneEdge,
  elementStyle: ElementStyle,
  scale = 1,
): LabelContent {
  const { x, y } = getRouteMiddle(route);
  const { left, right } = route.slot ?? { left: x - DEFAULT_HALF_WIDTH, right: x + DEFAULT_HALF_WIDTH };
  const slot = { x, y, left: x + (left - x) / scale, right: x + (right - x) / scale };
  const [badge] = getBadgeKinds(elementStyle);
  const marksFit = !badge || slot.right - slot.left >= 2 * LABEL_BADGE_WIDTH + MARKS_WIDTH;
  const marks =
    edge && !elementStyle.count && marksFit ? EDGE_TEXTS.map((field) => Boolean(edge[field]?.trim())) : null;
  const relation = formatRelation(ends.relation);
  const guidance = edge?.guidance?.trim() && `Do: ${edge.guidance.slice(0, 100)}`;
  const text = elementStyle.count || (edge ? edge.condition?.trim() || guidance || relation : 'missing');
  return {
    box: getLabelBox(
      slot,
      text,
      (badge ? LABEL_BADGE_WIDTH : 0) + (marks ? MARKS_WIDTH : 0),
      elementStyle.count ? fitCount : fitText,
    ),
    badge,
    marks,
  };
}

/** The accessible name: the endpoints, the relation, the visible text and the badge. */
export function getEdgeAccessibleName({ ends }: SceneEdge, { box, badge }: LabelContent): string {
  const relation = formatRelation(ends.relation);
  return [...new Set([formatEdgeName(ends), relation, box.text, badge && BADGES[badge].name])]
    .filter(Boolean)
    .join(', ');
}

/** The tooltip of a label or card: the edge's name, count, badges and texts, one per line. */
export function describeEdge({ edge, ends }: SceneEdge, elementStyle: ElementStyle): string {
  return [
    `${formatEdgeName(ends)} (${edge ? formatRelation(ends.relation) || 'leads to' : 'not in the graph'})`,
    elementStyle.count,
    ...getBadgeKinds(elementStyle).map((badge) => BADGES[badge].name),
    ...EDGE_TEXTS.map((field) => edge?.[field]?.trim() && `${field}: ${edge[field].slice(0, 300)}`),
  ]
    .filter(Boolean)
    .join('\n');
}

/** Empty for the default relation, `LEADS_TO`. */
export function formatRelation(relation: Relation): string {
  return relation === 'LEADS_TO' ? '' : relation.toLowerCase().replaceAll('_', ' ');
}

/** Whether a card covers any part of the space that the label may fill. */
export function isLabelCovered(
  { route: { slot } }: SceneEdge,
  scale: number,
  cards: readonly Box[],
): boolean {
  const box = slot && getSlotBox(slot, scale);
  return box !== null && cards.some((card) => overlaps(box, card));
}

/** Whether the edge has space for a label, inside `bounds` if they are given. */
export function isLabelInside({ route: { slot } }: SceneEdge, bounds?: Box | null): boolean {
  return slot !== null && (!bounds || overlaps(getSlotBox(slot, 1), bounds));
}

function getSlotBox({ left, right, y }: LabelSlot, scale: number): Box {
  return { x: (left + right) / 2, y, width: right - left, height: LABEL_HEIGHT * scale };
}
