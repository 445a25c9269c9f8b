import { END, ENTRY_IDS, type GraphNode, type NodeType } from '@procgraph/core';
import { CircleDot, Flag, Layers, Lightbulb, type LucideIcon, Play, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatEvidence } from '../decorations/evidence.ts';
import { LABEL_FONT_SIZE, LABEL_PADDING } from '../geometry/label-box.ts';
import { fitNodeName, ICON_WIDTH, NODE_FONT_SIZE, NODE_HEIGHT } from '../geometry/node-box.ts';
import { fitCount } from '../geometry/text.ts';
import { BADGE_SIZE, Badge } from './badge.tsx';
import { getBadgeKinds } from './badges.ts';
import { type ElementStyle, getStyleAttributes } from './element-style.ts';
import { Icon } from './icon.tsx';

const ICON_SIZE = 15;
const CENTER_Y = NODE_HEIGHT / 2;

const ICONS: Record<NodeType, LucideIcon> = {
  ACTION: Wrench,
  SKILL: Layers,
  REASONING: Lightbulb,
  STATE: CircleDot,
};

/** A rounded box, a box with cut corners, a hexagon and a pill. */
const OUTLINES: Record<NodeType, (width: number) => string> = {
  ACTION: (width) => buildOutlinePath(width, 8, 8, 'round'),
  SKILL: (width) => buildOutlinePath(width, 8, 8, 'cut'),
  REASONING: (width) => buildOutlinePath(width, 11, CENTER_Y, 'cut'),
  STATE: (width) => buildOutlinePath(width, CENTER_Y, CENTER_Y, 'round'),
};

interface Props {
  node: GraphNode;
  width: number;
  elementStyle: ElementStyle;
  /** Draws only the outline, for zoom levels at which text is illegible. */
  isOutlineOnly?: boolean;
}

/** A node in SVG, with its top left corner at the origin. */
export function NodeFigure({ node, width, elementStyle, isOutlineOnly }: Props): ReactNode {
  const outline = OUTLINES[node.type](width);
  const name = fitNodeName(node.id);
  const left = (width - name.width - ICON_WIDTH) / 2;
  const count = isOutlineOnly ? '' : (elementStyle.count ?? formatEvidence(node));
  const badges = getBadgeKinds(elementStyle);
  return (
    <g className="graph-element graph-node" {...getStyleAttributes(elementStyle)}>
      {(elementStyle.selected || elementStyle.emphasis === 'located') && (
        <path className="graph-halo" d={outline} />
      )}
      <path className="graph-shape" d={outline} />
      {!isOutlineOnly && (
        <Icon
          of={getIcon(node)}
          className="graph-icon"
          x={left + ICON_SIZE / 2}
          y={CENTER_Y}
          size={ICON_SIZE}
        />
      )}
      {!isOutlineOnly && (
        <text x={left + ICON_WIDTH} y={CENTER_Y + 5} fontSize={NODE_FONT_SIZE}>
          {name.text}
        </text>
      )}
      {badges.map((badge, index) => (
        <Badge key={badge} badge={badge} x={width - 6 - index * (BADGE_SIZE + 1)} y={1} />
      ))}
      {count && <CountBadge text={count} maxWidth={width - BADGE_SIZE * (badges.length + 1)} />}
    </g>
  );
}

function CountBadge({ text, maxWidth }: { text: string; maxWidth: number }): ReactNode {
  const fitted = fitCount(text, LABEL_FONT_SIZE - 1, maxWidth);
  const width = fitted.width + 2 * LABEL_PADDING - 2;
  return (
    <g className="graph-count">
      <rect x={-4} y={-7} width={width} height={BADGE_SIZE} rx={BADGE_SIZE / 2} />
      <text x={width / 2 - 4} y={4.8} fontSize={LABEL_FONT_SIZE - 1} textAnchor="middle">
        {fitted.text}
      </text>
    </g>
  );
}

function getIcon({ id, type }: GraphNode): LucideIcon {
  if (type === 'STATE' && ENTRY_IDS.includes(id)) return Play;
  return type === 'STATE' && id.toLowerCase() === END.toLowerCase() ? Flag : ICONS[type];
}

function buildOutlinePath(width: number, x: number, y: number, style: 'round' | 'cut'): string {
  const to = style === 'round' ? `a${x} ${y} 0 0 1 ` : 'l';
  const [horizontalLength, verticalLength] = [width - 2 * x, NODE_HEIGHT - 2 * y];
  return `M${x} 0h${horizontalLength}${to}${x} ${y}v${verticalLength}${to}${-x} ${y}h${-horizontalLength}${to}${-x} ${-y}v${-verticalLength}${to}${x} ${-y}z`;
}
