import { formatCount } from '@procgraph/core';

type Elements = Record<'nodes' | 'edges', readonly unknown[]>;

export function formatGraphSize({ nodes, edges }: Elements): string {
  return `${formatCount(nodes.length, 'node')}, ${formatCount(edges.length, 'edge')}`;
}
