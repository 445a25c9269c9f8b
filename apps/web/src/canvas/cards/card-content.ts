import { EDGE_TEXTS, type EdgeText, formatEdgeName, type GraphEdge } from '@procgraph/core';
import { computeDiffParts, type DiffPart } from '../../ui/word-diff.tsx';
import type { EdgeDecoration } from '../decorations/decorations.ts';
import { formatEvidence } from '../decorations/evidence.ts';
import { formatRelation } from '../figures/label-content.ts';
import type { Size } from '../geometry/box.ts';
import { CARD_SLOT } from '../geometry/card-slot.ts';
import { type FittedText, fitCount, fitText, wrapText } from '../geometry/text.ts';

export const FIELD_LABELS: Record<EdgeText, string> = {
  condition: 'When',
  guidance: 'Do',
  pitfalls: 'Avoid',
};

/** In pixels; cards.css has the same values. The paddings include the border. */
export const CARD = {
  fontSize: 12,
  captionFontSize: 10.5,
  lineHeight: 16,
  rowGap: 3,
  paddingX: 10,
  paddingY: 8,
  labelWidth: 38,
};

/** The number of text lines that fit in a card slot. */
const CLAMPED_LINE_COUNT = 6;
/** Bounds the cost of measuring and rendering a clamped text. */
const MAX_CLAMPED_LENGTH = 400;
const OVERFLOW_LENGTH = 60;
const DIFF_CONTEXT_LENGTH = 18;

export interface CardRow {
  field: EdgeText;
  parts: DiffPart[];
  /** The estimated lines that are shown. */
  lines: FittedText[];
  isClamped: boolean;
}

export interface CardContent extends Size {
  /** The source and target, shown on a card that is not drawn on its edge. */
  header: string;
  rows: CardRow[];
  /** The evidence, and the relation unless it is `LEADS_TO`. */
  footer: string;
  /** Whether expanding the card would show more. */
  isTruncated: boolean;
}

interface CardOptions extends Pick<EdgeDecoration, 'previous' | 'evidence' | 'count'> {
  hasHeader: boolean;
  /** Shows the whole texts at this width. Without it they are clamped to fit a slot. */
  expandedWidth?: number;
}

/** What an edge's card shows, and its estimated size. */
export function buildCardContent(edge: GraphEdge, options: CardOptions): CardContent {
  const { previous, hasHeader, expandedWidth } = options;
  const maxWidth = expandedWidth ?? CARD_SLOT.width;
  const innerWidth = maxWidth - 2 * CARD.paddingX;
  const header = hasHeader ? fitHeader(edge, innerWidth) : { text: '', width: 0 };
  const footerText = [
    options.evidence ?? options.count ?? formatEvidence(edge),
    formatRelation(edge.relation),
  ]
    .filter(Boolean)
    .join(' · ');
  const footer = fitCount(footerText, CARD.captionFontSize, innerWidth);
  const captionCount = [header, footer].filter(({ text }) => text).length;

  const wrapParts = (parts: readonly DiffPart[]): FittedText[] => {
    const text = parts.map(({ value }) => value).join('');
    const paragraphs = expandedWidth ? text.split('\n') : [text.slice(0, MAX_CLAMPED_LENGTH)];
    return paragraphs.flatMap((paragraph) =>
      wrapText(paragraph, CARD.fontSize, innerWidth - CARD.labelWidth),
    );
  };
  let rows = EDGE_TEXTS.flatMap((field): CardRow[] => {
    const [before, after] = [(previous ?? edge)[field]?.trim() ?? '', edge[field]?.trim() ?? ''];
    const parts = before === after ? [{ value: after }] : computeDiffParts(before, after);
    return before || after ? [{ field, parts, lines: wrapParts(parts), isClamped: false }] : [];
  });
  const maxLineCount = expandedWidth ? Infinity : CLAMPED_LINE_COUNT - Math.min(1, captionCount);
  const isTruncated = countLines(rows) > maxLineCount;
  if (isTruncated) {
    const shortened = rows.map((row) => {
      const parts = shortenUnchangedParts(row.parts);
      return { ...row, parts, lines: wrapParts(parts) };
    });
    rows = clampRows(shortened, maxLineCount);
  }

  const textWidths = rows.flatMap(({ lines }) => lines.map(({ width }) => width + CARD.labelWidth));
  const isSingleLines = !expandedWidth && !isTruncated && countLines(rows) === rows.length;
  // Adds 10% to the estimated width, so that a short text does not wrap.
  const shrunkWidth =
    Math.ceil(1.1 * Math.max(header.width, footer.width, ...textWidths)) + 2 * CARD.paddingX;
  return {
    header: header.text,
    rows,
    footer: footer.text,
    isTruncated: isTruncated || footer.text !== footerText,
    width: isSingleLines ? Math.min(maxWidth, shrunkWidth) : maxWidth,
    height: getCardHeight(countLines(rows) + captionCount, rows.length + captionCount),
  };
}

/** Shortens the source first, because the cards around a node share it. */
function fitHeader({ source, target }: GraphEdge, maxWidth: number): FittedText {
  const fitCaption = (text: string, width: number): FittedText => fitText(text, CARD.captionFontSize, width);
  const sourceWidth = maxWidth - fitCaption(formatEdgeName({ source: '.', target }), maxWidth).width;
  return fitCaption(
    formatEdgeName({ source: fitCaption(source, Math.max(sourceWidth, maxWidth / 4)).text, target }),
    maxWidth,
  );
}

export function getCardHeight(lineCount: number, rowCount: number): number {
  return lineCount * CARD.lineHeight + Math.max(0, rowCount - 1) * CARD.rowGap + 2 * CARD.paddingY;
}

function countLines(rows: readonly CardRow[]): number {
  return rows.reduce((sum, { lines }) => sum + lines.length, 0);
}

function hasChanges(parts: readonly DiffPart[]): boolean {
  return parts.some(({ added, removed }) => added || removed);
}

/** Takes lines from the longest row until they fit. Rows without a diff shrink first. */
function clampRows(rows: readonly CardRow[], maxLineCount: number): CardRow[] {
  const clamped = rows.map((row) => ({ ...row, lines: [...row.lines] }));
  const getRank = ({ parts, lines }: CardRow): number =>
    lines.length + (lines.length > 1 && !hasChanges(parts) ? MAX_CLAMPED_LENGTH : 0);
  while (countLines(clamped) > maxLineCount) {
    const longest = clamped.reduce((a, b) => (getRank(b) >= getRank(a) ? b : a));
    longest.lines.pop();
    longest.isClamped = true;
  }
  return clamped.map((row) => (row.isClamped ? { ...row, parts: dropHiddenText(row) } : row));
}

/**
 * Removes clamped text, which the browser would still lay out. Keeps `OVERFLOW_LENGTH` extra characters, because
 * line lengths are estimates.
 */
function dropHiddenText({ parts, lines }: CardRow): DiffPart[] {
  let remaining = lines.reduce((sum, { text }) => sum + text.length + 1, OVERFLOW_LENGTH);
  return parts.flatMap((part) => {
    const value = part.value.replace(/\s+/g, ' ').slice(0, remaining);
    remaining -= value.length;
    return value ? { ...part, value } : [];
  });
}

/** Elides the text before and between changes, so that clamping does not hide them. */
function shortenUnchangedParts(parts: readonly DiffPart[]): DiffPart[] {
  return parts.map((part, index) => {
    const { value } = part;
    if (hasChanges([part]) || index === parts.length - 1)
      return { ...part, value: value.slice(0, MAX_CLAMPED_LENGTH) };
    if (value.length <= (index === 0 ? 1 : 2) * DIFF_CONTEXT_LENGTH) return part;
    const start = index === 0 ? '' : value.slice(0, DIFF_CONTEXT_LENGTH).replace(/\s\S*$/, ' ');
    return { value: `${start}…${value.slice(-DIFF_CONTEXT_LENGTH).replace(/^\S*\s/, ' ')}` };
  });
}
