import { decodeHTMLStrict } from 'entities/decode';
import { type Attributes, type DotGraph, DotParser } from './dot-parser.ts';
import { type DotId, DotScanner } from './dot-scanner.ts';

/** Parses the first graph of a Graphviz file into nodes and edges. */
export function parseDot(text: string, fileName: string): object {
  const { isDirected, nodes, edges } = new DotParser(new DotScanner(text, fileName)).parse();
  return {
    nodes: [...nodes].map(([id, attributes]) => convertNode(id, attributes)),
    edges: edges.flatMap((edge) => convertEdge(edge, isDirected)),
  };
}

function convertNode(id: string, { label, shape, subgraph }: Attributes): object {
  const description = readLabel(label).replaceAll('\\N', () => id);
  return {
    id,
    ...(description !== id && { description }),
    ...(shape?.text === 'diamond' && { type: 'REASONING' }),
    ...(subgraph && { subgraph: readLabel(subgraph) }),
  };
}

function convertEdge(
  { source, target, attributes }: DotGraph['edges'][number],
  isDirected: boolean,
): object[] {
  const { label, xlabel, dir, style } = attributes;
  if (style?.text.includes('invis')) return [];
  const forward = { source, target, condition: readLabel(label) || readLabel(xlabel) || null };
  const backward = { ...forward, source: target, target: source };
  if (dir?.text === 'back') return [backward];
  const isTwoWay = dir?.text === 'both' || (!isDirected && dir?.text !== 'forward');
  return isTwoWay && source !== target ? [forward, backward] : [forward];
}

function readLabel(label: DotId | undefined): string {
  if (!label) return '';
  const text = label.isHtml
    ? label.text.replace(/<br[^<>]*>/gi, '\n').replace(/<[^<>]*>/g, '')
    : label.text.replace(/\\[nlr\\]/g, (escaped) => (escaped === '\\\\' ? '\\' : '\n'));
  return decodeHTMLStrict(text).trim();
}
