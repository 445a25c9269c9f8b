import type { CSSProperties, ReactNode, SVGProps } from 'react';
import type { Point } from '../geometry/box.ts';
import { buildArrowPath, buildLinePath } from '../geometry/route.ts';
import { type ElementStyle, getStyleAttributes } from './element-style.ts';

const TRAFFIC_WIDTH = { min: 1, max: 6 };

interface Props extends Omit<SVGProps<SVGGElement>, 'points'> {
  points: readonly Point[];
  elementStyle: ElementStyle;
  /** Omits the arrowhead and hit area, for low zoom levels. */
  isOutlineOnly?: boolean;
}

export function LineFigure({ points, elementStyle, isOutlineOnly, ...attributes }: Props): ReactNode {
  const line = buildLinePath(points);
  return (
    <g
      className="graph-element graph-edge"
      style={getTrafficStyle(elementStyle)}
      {...getStyleAttributes(elementStyle)}
      {...attributes}
    >
      {!isOutlineOnly && <path className="graph-hit-area" d={line} />}
      <path className="graph-line" d={line} />
      {!isOutlineOnly && <path className="graph-arrow" d={buildArrowPath(points)} />}
    </g>
  );
}

/** The width grows with the square root of `traffic`, so that low-traffic edges remain distinguishable. */
function getTrafficStyle({ traffic }: ElementStyle): (CSSProperties & { '--weight': number }) | undefined {
  if (traffic === undefined) return undefined;
  const { min, max } = TRAFFIC_WIDTH;
  return { '--weight': min + (max - min) * Math.sqrt(Math.min(1, traffic)) };
}
