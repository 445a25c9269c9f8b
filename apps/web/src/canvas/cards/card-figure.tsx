import type { ReactNode } from 'react';
import { type ElementStyle, getStyleAttributes } from '../figures/element-style.ts';
import { describeEdge } from '../figures/label-content.ts';
import { type Box, getTopLeft } from '../geometry/box.ts';
import { buildLeaderPath, type Route } from '../geometry/route.ts';
import { type FittedText, fitText } from '../geometry/text.ts';
import { CARD, type CardRow, FIELD_LABELS } from './card-content.ts';
import type { Card } from './layout-cards.ts';

const BASELINE = 12;

/** A card as SVG text, for an exported image. */
export function CardFigure({ card, elementStyle }: { card: Card; elementStyle: ElementStyle }): ReactNode {
  const { box, content, item, scale } = card;
  const corner = getTopLeft(box);
  const buildCaption = (text: string) =>
    text ? [{ field: undefined, lines: [fitText(text, CARD.captionFontSize, Infinity)] }] : [];
  const blocks = [
    ...buildCaption(content.header),
    ...content.rows.map((row) => ({ field: row.field, lines: getLines(row, content.width) })),
    ...buildCaption(content.footer),
  ];
  return (
    <g
      className="graph-element graph-card-figure"
      transform={`translate(${corner.x} ${corner.y}) scale(${scale})`}
      {...getStyleAttributes(elementStyle)}
    >
      <title>{describeEdge(item, elementStyle)}</title>
      <rect className="graph-shape" width={content.width} height={content.height} rx={8} />
      {blocks.map(({ field, lines }, blockIndex) => {
        const linesAbove = blocks.slice(0, blockIndex).flatMap((block) => block.lines).length;
        const y = CARD.paddingY + linesAbove * CARD.lineHeight + blockIndex * CARD.rowGap + BASELINE;
        return (
          <g key={field ?? blockIndex} data-field={field}>
            <text
              className={field ? 'graph-card-label' : 'graph-card-caption'}
              x={CARD.paddingX}
              y={y}
              fontSize={CARD.captionFontSize}
              textLength={field ? undefined : lines[0]?.width}
              lengthAdjust="spacingAndGlyphs"
            >
              {field ? FIELD_LABELS[field] : lines[0]?.text}
            </text>
            {field &&
              lines.map(({ text, width }, index) => (
                <text
                  key={index}
                  x={CARD.paddingX + CARD.labelWidth}
                  y={y + index * CARD.lineHeight}
                  fontSize={CARD.fontSize}
                  // The viewer may substitute a wider font.
                  textLength={width}
                  lengthAdjust="spacingAndGlyphs"
                >
                  {text}
                </text>
              ))}
          </g>
        );
      })}
    </g>
  );
}

/** A dotted line from a displaced card to its edge. */
export function LeaderFigure({ route, box }: { route: Route; box: Box }): ReactNode {
  const path = buildLeaderPath(route.points, box);
  return path && <path className="graph-leader" d={path} />;
}

function getLines({ lines, isClamped }: CardRow, cardWidth: number): FittedText[] {
  const maxWidth = cardWidth - 2 * CARD.paddingX - CARD.labelWidth;
  return isClamped ? lines.with(-1, fitText(`${lines.at(-1)?.text}…`, CARD.fontSize, maxWidth)) : lines;
}
