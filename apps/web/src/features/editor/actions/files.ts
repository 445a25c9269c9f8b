import { getErrorMessage, UserError } from '@procgraph/core';
import { GRAPH_FILES } from '@procgraph/formats/graph-files';
import { toast } from 'sonner';
import type { Editor } from '../editor.ts';

const MAX_FILE_MB = 20;

export const EXPORTS = {
  ...GRAPH_FILES,
  svg: { name: 'SVG', extensions: ['.svg'] },
  png: { name: 'PNG', extensions: ['.png'] },
};

export type ExportFormat = keyof typeof EXPORTS;

export async function readFileText(file: File): Promise<string> {
  if (file.size <= MAX_FILE_MB * 1e6) return file.text();
  throw new UserError('too-large', `${file.name} is larger than ${MAX_FILE_MB} MB.`);
}

export async function importFiles({ draft, view }: Editor, files: readonly File[]): Promise<void> {
  const [file, another] = files;
  if (!file) return;
  try {
    if (another)
      throw new UserError('invalid', `These are ${files.length} files. Import one graph at a time.`);
    const { readGraph } = await import('@procgraph/formats/graphs');
    const { graph, problems } = await readGraph(await readFileText(file), file.name);
    draft.setPendingGraph({ graph, source: file.name, notes: problems.map(({ message }) => message) });
  } catch (error) {
    view.setState({ notice: { tone: 'bad', text: `${getErrorMessage(error)}\nThe draft is unchanged.` } });
  }
}

export async function exportDraft({ draft, canvas, project }: Editor, format: ExportFormat): Promise<void> {
  try {
    const blob =
      format === 'svg' || format === 'png'
        ? await canvas.current?.exportImage(format)
        : new Blob([
            await (await import('@procgraph/formats/graphs')).writeGraph(draft.content.graph, format, {
              id: project,
            }),
          ]);
    if (!blob) return;
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement('a'), {
      href,
      download: format === 'skill' ? EXPORTS.skill.fileName : `${project}${EXPORTS[format].extensions[0]}`,
    }).click();
    URL.revokeObjectURL(href);
  } catch (error) {
    toast.error(`The export failed: ${getErrorMessage(error)}`);
  }
}
