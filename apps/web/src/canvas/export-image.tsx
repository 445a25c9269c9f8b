import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { CardFigure, LeaderFigure } from './cards/card-figure.tsx';
import { type Card, layOutCards } from './cards/layout-cards.ts';
import type { Decorations } from './decorations/decorations.ts';
import { describeEdge, getLabelContent, isLabelCovered } from './figures/label-content.ts';
import { LabelFigure } from './figures/label-figure.tsx';
import { LineFigure } from './figures/line-figure.tsx';
import { NodeFigure } from './figures/node-figure.tsx';
import { type Box, getBounds, getTopLeft } from './geometry/box.ts';
import { DENSE_CARDS } from './geometry/card-slot.ts';
import type { Scene } from './scene.ts';
import { getSceneBounds } from './viewport.ts';

const MARGIN = 32;
const PNG_SCALE = 2;
/** Browsers reject a larger bitmap. */
const PNG_MAX_SIDE = 8000;
const PAINT_PROPERTIES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'font-weight',
  'text-decoration-line',
];
/** XML cannot hold these, even escaped. */
const INVALID_XML_CHARACTERS = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export async function exportImage(
  scene: Scene,
  decorations: Decorations,
  format: 'svg' | 'png',
): Promise<Blob> {
  const cards = layOutCards({ scene, edges: scene.edges, decorations, scale: DENSE_CARDS.scale });
  const { x, y, width, height } = getBounds([
    getSceneBounds(scene),
    ...Array.from(cards.values(), ({ box }) => box),
  ]);
  const frame = { x, y, width: Math.ceil(width) + 2 * MARGIN, height: Math.ceil(height) + 2 * MARGIN };
  const svg = renderStandaloneSvg(
    <GraphImage scene={scene} cards={cards} decorations={decorations} frame={frame} />,
  );
  return format === 'svg' ? new Blob([svg], { type: 'image/svg+xml' }) : rasterizeSvg(svg, frame);
}

function GraphImage({
  scene,
  cards,
  decorations,
  frame,
}: {
  scene: Scene;
  cards: ReadonlyMap<string, Card>;
  decorations: Decorations;
  frame: Box;
}): ReactNode {
  const { width, height } = frame;
  const corner = getTopLeft(frame);
  const cardBoxes = Array.from(cards.values(), ({ box }) => box);
  const edges = Array.from(scene.edges.values(), (item) => ({
    item,
    elementStyle: { ...decorations.edges?.get(item.key), ghost: item.edge === null },
  }));
  return (
    <svg
      width={width}
      height={height}
      viewBox={`${corner.x} ${corner.y} ${width} ${height}`}
      fontFamily="Inter, Helvetica, Arial, sans-serif"
      data-dim={decorations.dimRest || undefined}
    >
      <title>Procedural graph</title>
      <rect className="fill-canvas" {...corner} width={width} height={height} />
      {edges.map(({ item, elementStyle }) => (
        <LineFigure key={item.key} points={item.route.points} elementStyle={elementStyle} />
      ))}
      {edges
        .filter(({ item }) => item.route.slot && !cards.has(item.key) && !isLabelCovered(item, 1, cardBoxes))
        .map(({ item, elementStyle }) => (
          <LabelFigure
            key={item.key}
            content={getLabelContent(item, elementStyle)}
            elementStyle={elementStyle}
          >
            <title>{describeEdge(item, elementStyle)}</title>
          </LabelFigure>
        ))}
      {Array.from(cards, ([key, { route, box }]) => (
        <LeaderFigure key={key} route={route} box={box} />
      ))}
      {Array.from(cards, ([key, card]) => (
        <CardFigure key={key} card={card} elementStyle={decorations.edges?.get(key) ?? {}} />
      ))}
      {Array.from(scene.nodes, ([id, { node, box }]) => (
        <g key={id} transform={`translate(${getTopLeft(box).x} ${getTopLeft(box).y})`}>
          <NodeFigure node={node} width={box.width} elementStyle={decorations.nodes?.get(id) ?? {}} />
        </g>
      ))}
    </svg>
  );
}

/** Renders `picture` off screen and inlines its computed paint properties, so the SVG needs no style sheet. */
function renderStandaloneSvg(picture: ReactNode): string {
  const host = document.body.appendChild(Object.assign(document.createElement('div'), { hidden: true }));
  const root = createRoot(host);
  flushSync(() => root.render(picture));
  const painted = Array.from(
    host.querySelectorAll<SVGElement>('path, rect, circle, line, polygon, text'),
    (element) => {
      const style = getComputedStyle(element);
      return {
        element,
        paint: PAINT_PROPERTIES.map((name) => `${name}:${style.getPropertyValue(name)}`).join(';'),
      };
    },
  );
  for (const { element, paint } of painted) element.style.cssText = paint;
  const svg = new XMLSerializer().serializeToString(host.firstChild ?? host);
  root.unmount();
  host.remove();
  return svg.replace(INVALID_XML_CHARACTERS, '\ufffd');
}

async function rasterizeSvg(svg: string, { width, height }: Box): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, PNG_MAX_SIDE / Math.max(width, height));
  const bitmap = new OffscreenCanvas(width * scale, height * scale);
  bitmap.getContext('2d')?.drawImage(image, 0, 0, bitmap.width, bitmap.height);
  return bitmap.convertToBlob();
}
