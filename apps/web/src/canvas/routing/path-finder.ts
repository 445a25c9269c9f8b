import FlatQueue from 'flatqueue';
import type { Grid } from './grid.ts';
import type { Port } from './ports.ts';

/** Costs, in steps of length. */
const BEND_COST = 5;
const CROSSING_COST = 6;
const SHARED_TRACK_COST = 25;
const UNDER_LABEL_COST = 4;
const BESIDE_OBSTACLE_COST = 0.3;
/** A search that exceeds this many visits at the highest weight finds no path. */
const MAX_VISITS = 60_000;

export interface SearchLimits {
  /** Weights of the A* heuristic, tried in order. Above 1 it trades path quality for speed. */
  weights: readonly number[];
  /** Cells that a search may visit before it is retried with the next weight. */
  maxVisits: number;
}

/** An A* search for the cheapest path between ports. A state is a cell and whether it is entered horizontally. */
export class PathFinder {
  readonly #grid: Grid;
  readonly #costs: Float32Array;
  readonly #parents: Int32Array;
  /** The search that last reached each state, negated once it is settled. Saves clearing the other arrays. */
  readonly #stamps: Int32Array;
  #search = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#costs = new Float32Array(2 * grid.size);
    this.#parents = new Int32Array(2 * grid.size);
    this.#stamps = new Int32Array(2 * grid.size);
  }

  /** Cells from outline to outline. */
  findPath(
    starts: readonly Port[],
    ends: readonly Port[],
    { weights, maxVisits }: SearchLimits,
  ): number[] | null {
    if (ends.length === 0) return null;
    for (const weight of weights) {
      const path = this.#runSearch(starts, ends, weight, weight === weights.at(-1) ? MAX_VISITS : maxVisits);
      if (path) return path;
    }
    return null;
  }

  #runSearch(
    starts: readonly Port[],
    ends: readonly Port[],
    weight: number,
    maxVisits: number,
  ): number[] | null {
    const { columns, obstacles } = this.#grid;
    const [costs, parents, stamps] = [this.#costs, this.#parents, this.#stamps];
    const search = ++this.#search;
    const queue = new FlatQueue();
    const estimateRemaining = createDistanceEstimate(ends, columns);
    const exits = new Map(ends.map((port) => [port.stub[2], port]));
    const relaxState = (cell: number, isHorizontal: boolean, before: number, parent: number): void => {
      const state = 2 * cell + Number(isHorizontal);
      if (obstacles[cell] || stamps[state] === -search) return;
      const cost = before + this.#getStepCost(cell, isHorizontal);
      if (stamps[state] === search && cost >= (costs[state] ?? 0)) return;
      stamps[state] = search;
      costs[state] = cost;
      parents[state] = parent;
      queue.push(state, cost + weight * estimateRemaining(cell));
    };
    for (const { stub, isHorizontal, cost } of starts) relaxState(stub[2], isHorizontal, cost, -1);

    for (
      let visits = 0, state = queue.pop();
      state !== undefined && visits < maxVisits;
      state = queue.pop()
    ) {
      // A negative entry is a finished path, queued with the cost of its last port.
      if (state < 0) return this.#tracePath(~state, starts, exits);
      if (stamps[state] === -search) continue;
      stamps[state] = -search;
      visits++;
      const cell = state >> 1;
      const isHorizontal = (state & 1) === 1;
      const cost = costs[state] ?? 0;
      const left = estimateRemaining(cell);
      const exit = left === 0 ? exits.get(cell) : undefined;
      if (exit)
        queue.push(
          ~state,
          cost + exit.cost + (exit.isHorizontal === isHorizontal ? 0 : this.#getTurnCost(cell, isHorizontal)),
        );
      const turned = cost + this.#getTurnCost(cell, isHorizontal);
      relaxState(cell + 1, true, isHorizontal ? cost : turned, state);
      relaxState(cell - 1, true, isHorizontal ? cost : turned, state);
      relaxState(cell + columns, false, isHorizontal ? turned : cost, state);
      relaxState(cell - columns, false, isHorizontal ? turned : cost, state);
    }
    return null;
  }

  #getStepCost(cell: number, isHorizontal: boolean): number {
    const { horizontalUse, verticalUse, labels, obstacles, columns } = this.#grid;
    const sideStep = isHorizontal ? columns : 1;
    let cost = 1;
    if ((isHorizontal ? horizontalUse : verticalUse)[cell]) cost += SHARED_TRACK_COST;
    if ((isHorizontal ? verticalUse : horizontalUse)[cell]) cost += CROSSING_COST;
    if (labels[cell]) cost += UNDER_LABEL_COST;
    if (obstacles[cell - sideStep] || obstacles[cell + sideStep]) cost += BESIDE_OBSTACLE_COST;
    return cost;
  }

  /** Turning on another edge would look like joining it. */
  #getTurnCost(cell: number, wasHorizontal: boolean): number {
    return (
      BEND_COST +
      ((wasHorizontal ? this.#grid.verticalUse : this.#grid.horizontalUse)[cell] ? SHARED_TRACK_COST : 0)
    );
  }

  #tracePath(last: number, starts: readonly Port[], exits: ReadonlyMap<number, Port>): number[] {
    const cells: number[] = [];
    for (let state = last; state >= 0; state = this.#parents[state] ?? -1) cells.push(state >> 1);
    cells.reverse();
    const getInnerCells = (port?: Port): number[] => port?.stub.slice(0, 2) ?? [];
    const start = starts.find(({ stub }) => stub[2] === cells[0]);
    return [...getInnerCells(start), ...cells, ...getInnerCells(exits.get(last >> 1)).reverse()];
  }
}

/** Steps from a cell to the rectangle around the ports. */
function createDistanceEstimate(ports: readonly Port[], columns: number): (cell: number) => number {
  const xs = ports.map(({ stub }) => stub[2] % columns);
  const ys = ports.map(({ stub }) => Math.floor(stub[2] / columns));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return (cell) => {
    const y = (cell / columns) | 0;
    const x = cell - y * columns;
    return Math.max(left - x, 0, x - right) + Math.max(top - y, 0, y - bottom);
  };
}
