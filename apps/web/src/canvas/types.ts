import type { EdgeRef, EdgeText, Graph } from '@procgraph/core';
import type { ComponentType, ReactNode, Ref } from 'react';
import type { Camera } from './camera.ts';
import type { Decorations } from './decorations/decorations.ts';
import type { Point, Positions } from './geometry/box.ts';
import type { PaneShape } from './layout/request.ts';

/** A node by its id, or an edge by its `getEdgeKey`. A `Change` of `diffGraphs` is one. */
export interface ElementRef {
  kind: 'node' | 'edge';
  key: string;
}

/** Node ids and edge keys. */
export interface Selection {
  nodes: readonly string[];
  edges: readonly string[];
}

/** Callbacks for editing gestures. The canvas does not modify the graph; the caller passes a new `graph`. */
export interface EditingHandlers {
  /** A double click on empty space. */
  onAdd(position: Point): void;
  /** A drag from a node's handle to a node. That may be the same node, or one it already leads to. */
  onConnect(source: string, target: string): void;
  /** A drag from a node's handle to empty space. */
  onAddConnected(source: string, position: Point): void;
  /** The plus button of an edge. `position` is a free position near the edge. */
  onInsert(edge: EdgeRef, position: Point): void;
  /** One end of the selected edge was dragged to another node. */
  onReconnect(edge: EdgeRef, ends: { source: string; target: string }): void;
  /** A new, trimmed, non-empty name. Return an error message to reject it and keep the field open. */
  onRename(id: string, name: string): string | undefined;
  /** A drag or an arrow-key move ended. `positions` has every node, including those that did not move. */
  onMove(positions: Positions): void;
  /** A `textarea` on a card that is being edited. It reads and writes its text itself, so typing renders nothing else. */
  TextField: ComponentType<{ edge: EdgeRef; field: EdgeText }>;
}

export interface RevealOptions {
  /** Also zooms in, if the element is too small to read. */
  zoomIn?: boolean;
  /** Also frames the cards of a node's two hops, or an edge's nodes. */
  includeNeighbours?: boolean;
}

export interface CanvasHandle {
  fitView(): void;
  /** Pans to an element if it is off screen. Waits for one that is not drawn yet. */
  revealElement(element: ElementRef, options?: RevealOptions): void;
  /** Where every node is drawn. Pin these before changing the structure, and nothing else will move. */
  getPositions(): Positions;
  /** The free position for a new node nearest to `near`, by default the center of the viewport. */
  findFreePosition(near?: Point): Point;
  /** Opens a node's name field, as a double click does. The node may be one that was just added. */
  startRename(id: string): void;
  /** Opens an edge's card for editing. Returns false if the edge is locked. */
  startEditing(key: string): boolean;
  /** The whole drawing as a standalone picture, in the current theme. */
  exportImage(format: 'svg' | 'png'): Promise<Blob>;
}

export interface GraphCanvasProps {
  graph: Graph;
  /** Pinned node positions; other nodes are placed around them. If omitted, the layout is fully automatic. */
  positions?: Positions;
  decorations?: Decorations;
  selection?: Selection;
  /** A click, a modified click or a box selection. A click on empty space selects nothing. */
  onSelect?: (selection: Selection) => void;
  /** Without it the graph is read-only. It need not be memoised. */
  editing?: EditingHandlers;
  /** Canvases given the same camera pan and zoom together. */
  camera?: Camera;
  /** A superset of `graph` that is laid out instead of it, so that several canvases share one layout. */
  layoutOf?: Graph;
  /** The shape that an automatic layout aims for. `wide` by default. */
  paneShape?: PaneShape;
  /** Set to false to hide the minimap, which otherwise shows while part of the graph is outside the viewport. */
  minimap?: boolean;
  /** The accessible name. */
  label?: string;
  /** Drawn over the canvas, such as a `Legend`. */
  children?: ReactNode;
  ref?: Ref<CanvasHandle>;
}
