import { formatCount } from '@procgraph/core';
import { MAX_NESTING } from '../json.ts';
import type { DotId, DotScanner } from './dot-scanner.ts';

/** `{a b …} -> {c d …}` gives an edge for each pair, so a short file can have very many. */
const MAX_EDGE_COUNT = 100_000;

export type Attributes = Partial<Record<string, DotId>>;

export interface DotGraph {
  isDirected: boolean;
  /** `subgraph` is added to a node's attributes: the label of the innermost labelled subgraph around it. */
  nodes: Map<string, Attributes>;
  edges: { source: string; target: string; attributes: Attributes }[];
}

/** A graph or subgraph, with its own attributes and the defaults that `node [...]` and `edge [...]` have set. */
interface Scope extends Record<'graph' | 'node' | 'edge', Attributes> {
  depth: number;
  nodeIds: Set<string>;
  /** By name, because a subgraph can be opened again. */
  subgraphs: Map<string, Scope>;
}

/** Parses the first graph of a Graphviz file. */
export class DotParser {
  readonly #scanner: DotScanner;
  readonly #nodes: DotGraph['nodes'] = new Map();
  /** A strict graph has one edge for each pair of nodes, so the pair is its key. */
  readonly #edges = new Map<string | number, DotGraph['edges'][number]>();
  #isStrict = false;
  #isDirected = false;

  constructor(scanner: DotScanner) {
    this.#scanner = scanner;
  }

  parse(): DotGraph {
    this.#isStrict = this.#scanner.accept('strict') !== undefined;
    this.#isDirected = this.#scanner.expect('digraph', 'graph') === 'digraph';
    this.#scanner.acceptId();
    this.#scanner.expect('{');
    this.#parseStatements(createScope());
    return { isDirected: this.#isDirected, nodes: this.#nodes, edges: [...this.#edges.values()] };
  }

  /** Up to and including the closing brace. */
  #parseStatements(scope: Scope): void {
    while (!this.#scanner.accept('}')) {
      const kind = this.#scanner.accept('graph', 'node', 'edge');
      const id = kind ? undefined : this.#scanner.acceptId()?.text;
      if (kind) scope[kind] = { ...scope[kind], ...this.#parseAttributes() };
      else if (id !== undefined && this.#scanner.accept('=')) scope.graph[id] = this.#scanner.expectId();
      else this.#parseChain(scope, id);
      this.#scanner.accept(';');
    }
  }

  /** Nodes or a subgraph, then any edges from them, then attributes. `firstId` has already been consumed. */
  #parseChain(scope: Scope, firstId: string | undefined): void {
    const groups = [this.#parseGroup(scope, firstId)];
    while (this.#scanner.accept(this.#isDirected ? '->' : '--'))
      groups.push(this.#parseGroup(scope, this.#scanner.acceptId()?.text));
    const attributes = this.#parseAttributes();
    if (groups.length === 1 && firstId !== undefined)
      for (const id of groups.flat()) this.#nodes.set(id, { ...this.#nodes.get(id), ...attributes });
    for (const [index, targets] of groups.slice(1).entries()) {
      for (const source of groups[index] ?? [])
        for (const target of targets) this.#addEdge(source, target, scope, attributes);
    }
  }

  /** Returns the ids in a list of nodes that starts with `firstId`, or else in a subgraph. */
  #parseGroup(scope: Scope, firstId: string | undefined): string[] {
    const ids = firstId === undefined ? this.#parseSubgraph(scope) : this.#parseNodeList(firstId);
    for (const id of ids) {
      scope.nodeIds.add(id);
      this.#nodes.getOrInsert(id, scope.node);
    }
    return ids;
  }

  #parseNodeList(firstId: string): string[] {
    const ids = [firstId];
    for (let symbol = this.#scanner.accept(',', ':'); symbol; symbol = this.#scanner.accept(',', ':')) {
      const { text } = this.#scanner.expectId();
      // A port, after a colon, only says where an edge is drawn.
      if (symbol === ',') ids.push(text);
    }
    return ids;
  }

  #parseSubgraph(parent: Scope): string[] {
    const hasHeader = this.#scanner.accept('subgraph');
    const name = hasHeader && this.#scanner.acceptId()?.text;
    if (!this.#scanner.accept('{')) this.#scanner.throwExpected(hasHeader ? '"{"' : 'a node or a subgraph');
    if (parent.depth === MAX_NESTING)
      throw this.#scanner.createError(`Subgraphs are nested over ${MAX_NESTING} levels deep.`);
    const scope = name ? parent.subgraphs.getOrInsert(name, createScope(parent)) : createScope(parent);
    this.#parseStatements(scope);
    const { label } = scope.graph;
    if (label?.text)
      for (const id of scope.nodeIds) this.#nodes.set(id, { subgraph: label, ...this.#nodes.get(id) });
    return [...scope.nodeIds];
  }

  #parseAttributes(): Attributes {
    const attributes: Attributes = {};
    while (this.#scanner.accept('[')) {
      while (!this.#scanner.accept(']')) {
        const { text: name } = this.#scanner.expectId();
        this.#scanner.expect('=');
        attributes[name] = this.#scanner.expectId();
        this.#scanner.accept(',', ';');
      }
    }
    return attributes;
  }

  #addEdge(source: string, target: string, scope: Scope, attributes: Attributes): void {
    const pair = this.#isDirected ? [source, target] : [source, target].sort();
    const key = this.#isStrict ? JSON.stringify(pair) : this.#edges.size;
    const edge = this.#edges.getOrInsert(key, { source, target, attributes: scope.edge });
    edge.attributes = { ...edge.attributes, ...attributes };
    if (this.#edges.size > MAX_EDGE_COUNT)
      throw this.#scanner.createError(`The graph has over ${formatCount(MAX_EDGE_COUNT, 'edge')}.`);
  }
}

function createScope(parent?: Scope): Scope {
  const { node = {}, edge = {}, depth = 0 } = parent ?? {};
  return { graph: {}, node, edge, depth: depth + 1, nodeIds: new Set(), subgraphs: new Map() };
}
