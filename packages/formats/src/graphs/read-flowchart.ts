import { flowchart } from '@mermaid-js/diagram-flowchart';
import { decodeHTMLStrict } from 'entities/decode';
import { parseJson } from '../document.ts';
import { isRecord } from '../fields.ts';
import { createArrowKeyGenerator, GRAPH_KEY, NOTE } from './mermaid-notes.ts';
import { parseModel, stripLabelMarkup } from './mermaid-source.ts';

type Parse = typeof flowchart.parse;
type Model = NonNullable<ReturnType<Parse>['model']>;
type Vertex = Model['vertices'][number];
type Notes = ReadonlyMap<string, Record<string, unknown>>;

const DECISIONS = ['diamond', 'diam', 'decision', 'question'];

/** Parses a flowchart into nodes and edges. */
export function parseFlowchart(source: string, fileName: string): object {
  const model = parseModel(flowchart.parse, source, fileName);
  const notes = parseNotes(source, fileName);

  const arrows = model.edges.filter(({ stroke }) => stroke !== 'invisible');
  const joined = new Set(arrows.flatMap(({ start, end }) => [start, end]));
  const groups = new Set(model.subgraphs.map(({ id }) => id));
  const groupByNodeId = new Map(
    model.subgraphs.flatMap(({ title, nodes }) => nodes.map((id) => [id, title])),
  );
  const nodes = new Map(
    model.vertices
      .filter(({ id }) => joined.has(id) || !groups.has(id))
      .map((vertex) => [vertex.id, convertVertex(vertex, notes, groupByNodeId.get(vertex.id))]),
  );

  const getArrowKey = createArrowKeyGenerator();
  const edges = arrows.flatMap(({ start, end, type, text: label }) => {
    const [source, target] = [nodes.get(start)?.id ?? start, nodes.get(end)?.id ?? end];
    const note = notes.get(getArrowKey(start, end));
    const edge = {
      ...note,
      source,
      target,
      condition: (note ? decodeHTMLStrict(label) : stripLabelMarkup(label)) || null,
    };
    return type.startsWith('double') && start !== end
      ? [edge, { ...edge, source: target, target: source }]
      : [edge];
  });
  return {
    ...notes.get(GRAPH_KEY),
    ...(model.title && { title: model.title }),
    nodes: [...nodes.values()],
    edges,
  };
}

function parseNotes(source: string, fileName: string): Notes {
  const notes = new Map<string, Record<string, unknown>>();
  for (const [at, line] of source.split('\n').entries()) {
    const [, key, json] = NOTE.exec(line) ?? [];
    const fields = json && parseJson(json, fileName, at + 1);
    if (key && isRecord(fields)) notes.set(key, fields);
  }
  return notes;
}

function convertVertex(vertex: Vertex, notes: Notes, subgraph: string | undefined): { id: string } {
  const note = notes.get(vertex.id);
  if (note) return { ...note, id: decodeHTMLStrict(vertex.text) };

  const label = stripLabelMarkup(vertex.text);
  const id = unescapeId(vertex.id, label);
  return {
    id,
    ...(label !== id && label !== vertex.id && { description: label }),
    ...(DECISIONS.includes(vertex.type ?? '') && { type: 'REASONING' }),
    ...(subgraph && { subgraph }),
  };
}

/**
 * LangGraph writes `Call Tool` as `Call\20Tool`. The escapes have no fixed width, so the label is used when it
 * matches.
 */
function unescapeId(id: string, label: string): string {
  const escaped = label.replace(/[^\w-]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)}`);
  if (escaped === id) return label;
  return id.replace(/\\((?:4[ef]|[5-9][\da-f])[\da-f]{2}|[\da-f]{2})/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
