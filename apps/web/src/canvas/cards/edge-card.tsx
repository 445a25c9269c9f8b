import { EDGE_TEXTS, formatEdgeName, type GraphEdge } from '@procgraph/core';
import { clsx } from 'clsx';
import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { type MouseEvent, memo, type ReactNode } from 'react';
import { renderDiffPart } from '../../ui/word-diff.tsx';
import { useCanvas, useCanvasStore } from '../canvas-store.ts';
import { BADGE_SIZE, Badge } from '../figures/badge.tsx';
import { BADGES, getBadgeKinds } from '../figures/badges.ts';
import { getStyleAttributes } from '../figures/element-style.ts';
import type { Box } from '../geometry/box.ts';
import type { SceneEdge } from '../scene.ts';
import { getHoverHandlers, useEdgeStyle } from '../use-edge-style.ts';
import { clickEdge } from '../use-selection-gestures.ts';
import { type CardContent, type CardRow, FIELD_LABELS } from './card-content.ts';
import { CardEditor } from './card-editor.tsx';

const COLLAPSE_ICON = <ChevronsDownUp />;
const EXPAND_ICON = <ChevronsUpDown />;

interface EdgeCardProps extends Box {
  item: SceneEdge;
  edge: GraphEdge;
  content: CardContent;
  scale: number;
}

/** An edge's When, Do and Avoid. It is HTML, so that the browser wraps the text. */
export const EdgeCard = memo(function EdgeCard(props: EdgeCardProps): ReactNode {
  const { item, edge, content, scale, x, y, width, height } = props;
  const { key } = item;
  const store = useCanvasStore();
  const elementStyle = useEdgeStyle(item);
  const { openCard, isEditable } = useCanvas((state) => ({
    openCard: state.openCard?.key === key ? state.openCard : null,
    isEditable: state.editing !== undefined,
  }));
  const badges = getBadgeKinds(elementStyle);
  const name = [formatEdgeName(edge), ...badges.map((badge) => BADGES[badge].name)].join(', ');

  const handleClick = (event: MouseEvent): void => {
    const row = event.target instanceof Element ? event.target.closest('[data-field]') : null;
    const field = EDGE_TEXTS.find((each) => each === row?.getAttribute('data-field'));
    clickEdge(store, key, event, field);
  };
  return (
    <div
      data-card={key}
      data-open={openCard ? true : undefined}
      className={clsx('graph-element graph-card', (isEditable || openCard) && 'nopan')}
      style={{
        width: width / scale,
        maxHeight: openCard ? height / scale : undefined,
        transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`,
      }}
      {...getStyleAttributes(elementStyle)}
      {...getHoverHandlers(store, key)}
    >
      {openCard?.editor ? (
        <CardEditor edge={edge} firstField={openCard.editor.field} />
      ) : (
        <button
          type="button"
          className={clsx('graph-card-body', openCard && 'nowheel')}
          aria-pressed={elementStyle.selected ?? false}
          onClick={handleClick}
        >
          <span className="sr-only">{name}</span>
          {content.header && (
            <span className="graph-card-caption" aria-hidden="true">
              {content.header}
            </span>
          )}
          {content.rows.map((row) => (
            <TextRow key={row.field} row={row} isClamped={content.isTruncated && !openCard} />
          ))}
          {content.footer && <span className="graph-card-caption">{content.footer}</span>}
        </button>
      )}
      {!openCard?.editor && (content.isTruncated || openCard) && (
        <button
          type="button"
          className="graph-card-toggle"
          aria-label={`Whole text of the edge from ${edge.source} to ${edge.target}`}
          aria-expanded={openCard !== null}
          title={openCard ? 'Collapse' : 'Expand'}
          onClick={() => store.setState({ openCard: openCard ? null : { key } })}
        >
          {openCard ? COLLAPSE_ICON : EXPAND_ICON}
        </button>
      )}
      {badges.length > 0 && (
        <svg
          className="graph-card-badges"
          width={badges.length * (BADGE_SIZE + 1)}
          height={BADGE_SIZE}
          aria-hidden="true"
        >
          {badges.map((badge, index) => (
            <Badge
              key={badge}
              badge={badge}
              x={BADGE_SIZE / 2 + index * (BADGE_SIZE + 1)}
              y={BADGE_SIZE / 2}
            />
          ))}
        </svg>
      )}
    </div>
  );
});

const TextRow = memo(function TextRow({ row, isClamped }: { row: CardRow; isClamped: boolean }): ReactNode {
  return (
    <span className="graph-card-row" data-field={row.field}>
      <span className="graph-card-label">{FIELD_LABELS[row.field]}</span>
      <span
        className="graph-card-text"
        dir="auto"
        style={isClamped ? { WebkitLineClamp: row.lines.length } : undefined}
      >
        {row.parts.map(renderDiffPart)}
      </span>
    </span>
  );
});
