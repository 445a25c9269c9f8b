import { decodeHTMLStrict } from 'entities/decode';
import { createFileError } from '../document.ts';

interface ParseResult<Model> {
  model?: Model | null;
  diagnostics: readonly { severity: string; message: string; range: { start: number } }[];
}

/** Without `preprocessed`, which only Mermaid's renderer can supply, a parser reads front matter itself. */
const CONTEXT = { config: { maxEdges: 100_000, maxNodes: 20_000 } };

/** The diagram in `text`, which is bare or in a Markdown fence. Lines above a fence are blanked, to keep line numbers. */
export function extractDiagram(text: string): string {
  const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const fence = /^[ \t]*```mermaid[ \t]*\n(.*?)^[ \t]*```/ms.exec(source);
  return fence ? `${source.slice(0, fence.index).replace(/[^\n]/g, '')}\n${fence[1]}` : source;
}

export function parseModel<Model, Context>(
  parse: (source: string, context: Context) => ParseResult<Model>,
  source: string,
  fileName: string,
): Model {
  const start = source.length - source.trimStart().length;
  const { model, diagnostics } = parse(source.slice(start), CONTEXT as Context);
  const syntaxError = diagnostics.find(({ severity }) => severity === 'error');
  if (model && !syntaxError) return model;
  const line = source.slice(0, start + (syntaxError?.range.start ?? 0)).split('\n').length;
  throw createFileError(
    fileName,
    `line ${line}`,
    syntaxError?.message ?? 'Not a Mermaid flowchart or state diagram.',
  );
}

/** Drops the tags that only style a label. Any other markup stays, as text. */
export function stripLabelMarkup(label: string): string {
  const bare = label.replace(/<[bh]r\s*\/?>/gi, '\n').replace(/<\/?(p|b|i|u|em|strong|small|code)>/gi, '');
  return decodeHTMLStrict(bare).trim();
}
