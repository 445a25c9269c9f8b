import { type Box, GRID, type Point } from '../geometry/box.ts';

/** Tracks kept on each side of a node. Empty space beyond them is left out, however wide it is. */
const MARGIN = 24;

/** The tracks that edges run on. A cell is the crossing of two tracks, numbered row by row. */
export class Grid {
  readonly columns: number;
  readonly size: number;
  /** 1 on a node, on the track around it, and on the grid's border. */
  readonly obstacles: Uint8Array;
  /** How many edges pass each cell horizontally, and how many vertically. */
  readonly horizontalUse: Uint16Array;
  readonly verticalUse: Uint16Array;
  /** How many labels cover or touch each cell. */
  readonly labels: Uint8Array;
  readonly #xs: Tracks;
  readonly #ys: Tracks;

  constructor(xs: Tracks, ys: Tracks, boxes: readonly Box[]) {
    [this.#xs, this.#ys] = [xs, ys];
    this.columns = xs.coordinates.length;
    this.size = this.columns * ys.coordinates.length;
    this.horizontalUse = new Uint16Array(this.size);
    this.verticalUse = new Uint16Array(this.size);
    this.labels = new Uint8Array(this.size);
    this.obstacles = new Uint8Array(this.size).fill(1);
    for (let row = this.columns; row < this.size - this.columns; row += this.columns) {
      this.obstacles.fill(0, row + 1, row + this.columns - 1);
    }
    for (const box of boxes) {
      const [halfColumns, halfRows] = [box.width / 2 / GRID + 1, box.height / 2 / GRID + 1];
      for (let row = -halfRows; row <= halfRows; row++) {
        const middle = this.getCell(box) + row * this.columns;
        this.obstacles.fill(1, middle - halfColumns, middle + halfColumns + 1);
      }
    }
  }

  /** Free of nodes and labels. */
  readonly isOpen = (cell: number): boolean => !this.obstacles[cell] && !this.labels[cell];

  /** Free of edges too. */
  readonly isClear = (cell: number): boolean =>
    this.isOpen(cell) && !this.horizontalUse[cell] && !this.verticalUse[cell];

  getCell({ x, y }: Point): number {
    return (this.#ys.index.get(y) ?? 0) * this.columns + (this.#xs.index.get(x) ?? 0);
  }

  getPoint(cell: number): Point {
    return {
      x: this.#xs.coordinates[cell % this.columns] ?? 0,
      y: this.#ys.coordinates[Math.floor(cell / this.columns)] ?? 0,
    };
  }

  /** Every cell of the path with these corners, each of which shares a row or column with the next. */
  listPathCells(corners: readonly number[]): number[] {
    return corners.flatMap((from, index) => {
      const offset = (corners[index + 1] ?? from + 1) - from;
      const step = Math.sign(offset) * (Math.abs(offset) < this.columns ? 1 : this.columns);
      return Array.from({ length: offset / step }, (_, count) => from + count * step);
    });
  }

  /** Records a path of adjacent cells, or removes it when `change` is -1. */
  markPath(cells: readonly number[], change: 1 | -1): void {
    cells.forEach((cell, at) => {
      for (const other of [cells[at - 1], cells[at + 1]]) {
        if (other === undefined) continue;
        const used = Math.abs(other - cell) === 1 ? this.horizontalUse : this.verticalUse;
        used[cell] = (used[cell] ?? 0) + change;
      }
    });
  }

  /** Records a label over the cells from `first` to `last` of one row, or removes it when `change` is -1. */
  markLabel({ first, last }: { first: number; last: number }, change: 1 | -1): void {
    for (const row of [-this.columns, 0, this.columns]) {
      for (let cell = first + row; cell <= last + row; cell++)
        this.labels[cell] = (this.labels[cell] ?? 0) + change;
    }
  }
}

interface Tracks {
  coordinates: number[];
  index: Map<number, number>;
}

/** Null if the nodes are so scattered that the grid would have more than `maxSize` cells. */
export function createGrid(boxes: readonly Box[], maxSize: number): Grid | null {
  const xs = buildTracks(boxes.map(({ x, width }) => [x, width]));
  const ys = buildTracks(boxes.map(({ y, height }) => [y, height]));
  return xs.coordinates.length * ys.coordinates.length > maxSize ? null : new Grid(xs, ys, boxes);
}

function buildTracks(spans: [center: number, length: number][]): Tracks {
  const kept = new Set<number>();
  for (const [center, length] of spans) {
    const steps = length / 2 / GRID + MARGIN;
    for (let step = -steps; step <= steps; step++) kept.add(center + step * GRID);
  }
  const at = [...kept].sort((a, b) => a - b);
  return { coordinates: at, index: new Map(at.map((value, index) => [value, index])) };
}
