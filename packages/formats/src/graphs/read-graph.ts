import {
  type Graph,
  type Policy,
  type Problem,
  parseOrThrow,
  policySchema,
  readEdits,
} from '@procgraph/core';
import { assertNotEmpty, detectSyntax, getExtension, parseDocument } from '../document.ts';
import { getFormatByExtension } from './graph-files.ts';
import { convertLangGraph } from './langgraph.ts';
import { normaliseGraph } from './normalise.ts';

const STATE_DIAGRAM = /^\uFEFF?[ \t]*stateDiagram(?:-v2)?[ \t]*\r?$/m;
const DOT_HEADER = /^\uFEFF?[ \t]*(?:strict )?(?:digraph\b[^\n{:]{0,200}\s{0,8}|graph (?:\w+ ?)?)\{/im;

export interface GraphFile {
  graph: Graph;
  format: 'json' | 'yaml' | 'mermaid' | 'dot' | 'langgraph';
  /** Unknown types and relations, which `graph` cannot hold. `checkGraph` finds all other problems. */
  problems: Problem[];
}

export async function readGraph(text: string, fileName: string): Promise<GraphFile> {
  assertNotEmpty(text, fileName);
  if (isDot(text, fileName)) {
    const { parseDot } = await import('./read-dot.ts');
    return { format: 'dot', ...normaliseGraph(parseDot(text, fileName), fileName) };
  }
  if (isMermaid(text, fileName))
    return { format: 'mermaid', ...normaliseGraph(await parseMermaid(text, fileName), fileName) };
  const document = await parseDocument(text, fileName);
  const langGraph = convertLangGraph(document);
  return {
    format: langGraph ? 'langgraph' : detectSyntax(text, fileName),
    ...normaliseGraph(langGraph ?? document, fileName),
  };
}

export async function readPolicy(text: string, fileName: string): Promise<Policy> {
  return parseOrThrow(policySchema, await parseDocument(text, fileName), fileName);
}

export async function readEditsFile(text: string, fileName: string): Promise<ReturnType<typeof readEdits>> {
  return readEdits(await parseDocument(text, fileName));
}

async function parseMermaid(text: string, fileName: string): Promise<object> {
  const source = (await import('./mermaid-source.ts')).extractDiagram(text);
  return STATE_DIAGRAM.test(source)
    ? (await import('./read-state-diagram.ts')).parseStateDiagram(source, fileName)
    : (await import('./read-flowchart.ts')).parseFlowchart(source, fileName);
}

function isDot(text: string, fileName: string): boolean {
  const extension = getExtension(fileName);
  return (
    extension === 'dot' || extension === 'gv' || (!getFormatByExtension(fileName) && DOT_HEADER.test(text))
  );
}

function isMermaid(text: string, fileName: string): boolean {
  const format = getFormatByExtension(fileName);
  if (format === 'json' || format === 'yaml') return false;
  return (
    format === 'mermaid' ||
    STATE_DIAGRAM.test(text) ||
    /^\uFEFF?[ \t]*(graph|flowchart)([ \t]+\w\w\b|[ \t]*$)/m.test(text)
  );
}
