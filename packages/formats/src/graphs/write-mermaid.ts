import type { Graph, NodeType } from '@procgraph/core';
import { createArrowKeyGenerator, formatNote, GRAPH_KEY } from './mermaid-notes.ts';

export const SHAPES: Record<NodeType, [open: string, close: string]> = {
  ACTION: ['[', ']'],
  SKILL: ['[[', ']]'],
  REASONING: ['{', '}'],
  STATE: ['([', '])'],
};

export function writeMermaid({ nodes, edges, metadata }: Graph): string {
  const drawing: string[] = [];
  const notes = metadata ? [formatNote(GRAPH_KEY, { metadata })] : [];
  // Names are labels only: as ids, some would be keywords and most would need escaping.
  const keys = new Map<string, string>();
  const declareNode = (id: string, type: NodeType, fields: object): string => {
    const key = `n${keys.size + 1}`;
    keys.set(id, key);
    drawing.push(`${key}${SHAPES[type].join(escapeLabel(id))}`);
    notes.push(formatNote(key, { type, ...fields }));
    return key;
  };
  const getNodeKey = (id: string): string => keys.get(id) ?? declareNode(id, 'ACTION', {});

  for (const { id, type, ...fields } of nodes) if (!keys.has(id)) declareNode(id, type, fields);
  const arrowKey = createArrowKeyGenerator();
  for (const { source, target, condition, ...fields } of edges) {
    const [from, to] = [getNodeKey(source), getNodeKey(target)];
    drawing.push(`${from} -->${condition ? `|${escapeLabel(condition)}|` : ''} ${to}`);
    notes.push(formatNote(arrowKey(from, to), fields));
  }
  return `flowchart TD\n${[...drawing, ...notes].map((line) => `  ${line}\n`).join('')}`;
}

/** Everything that Mermaid, Markdown or HTML could act on becomes a character code. */
export function escapeLabel(text: string): string {
  const unsafe =
    /[^\p{L}\p{M}\p{N} ,.?'_-]|^ | $|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^-|(?<=^\d+)\.|(?<=direction) /gu;
  return `"${text.replace(unsafe, (character) => `#${character.codePointAt(0)};`)}"`;
}
