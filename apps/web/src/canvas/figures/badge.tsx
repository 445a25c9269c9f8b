import type { ReactNode } from 'react';
import type { Point } from '../geometry/box.ts';
import { BADGES, type BadgeKind } from './badges.ts';
import { Icon } from './icon.tsx';

export const BADGE_SIZE = 16;

export function Badge({
  badge,
  x,
  y,
  size = BADGE_SIZE,
}: Point & { badge: BadgeKind; size?: number }): ReactNode {
  const { icon, name } = BADGES[badge];
  return (
    <g className="graph-badge" data-badge={badge}>
      <title>{name}</title>
      <circle cx={x} cy={y} r={size / 2} />
      <Icon of={icon} x={x} y={y} size={size - 5} strokeWidth={3} />
    </g>
  );
}
