import type { LucideIcon, LucideProps } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Point } from '../geometry/box.ts';

type Props = Point & Pick<LucideProps, 'className' | 'strokeWidth'> & { of: LucideIcon; size: number };

/** An icon inside an SVG, centered on a point. The inline size overrides the one the page gives all icons. */
export const Icon = memo(function Icon({ of: Shape, x, y, size, ...paint }: Props): ReactNode {
  return (
    <Shape x={x - size / 2} y={y - size / 2} size={size} style={{ width: size, height: size }} {...paint} />
  );
});
