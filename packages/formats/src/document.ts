import { getErrorMessage, UserError } from '@procgraph/core';
import { JsonError, parseJsonText } from './json.ts';

/** `location` is the position in the file, such as `line 3` or `edges[2]`. */
export function createFileError(fileName: string, location: string | null, cause: string): UserError {
  return new UserError('invalid', `${fileName}${location ? `, ${location}` : ''}: ${cause}`);
}

export function getExtension(fileName: string): string {
  return /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
}

export function assertNotEmpty(text: string, fileName: string): void {
  if (text.trim() === '') throw createFileError(fileName, null, 'The file is empty.');
}

export function detectSyntax(text: string, fileName: string): 'json' | 'yaml' {
  const extension = getExtension(fileName);
  if (extension === 'yaml' || extension === 'yml') return 'yaml';
  return extension === 'json' || /^\s*[[{]/.test(text) ? 'json' : 'yaml';
}

/** The value in a JSON or YAML file. */
export async function parseDocument(text: string, fileName: string): Promise<unknown> {
  assertNotEmpty(text, fileName);
  return detectSyntax(text, fileName) === 'json' ? parseJson(text, fileName) : parseYaml(text, fileName);
}

/** `firstLine` is where `text` starts in its file. */
export function parseJson(text: string, fileName: string, firstLine = 1): unknown {
  try {
    return parseJsonText(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    throw createFileError(
      fileName,
      `line ${firstLine + error.line - 1}`,
      `Not valid JSON: ${error.message}.`,
    );
  }
}

async function parseYaml(text: string, fileName: string): Promise<unknown> {
  const [{ YAMLError }, { parseExactYaml }] = await Promise.all([import('yaml'), import('./yaml.ts')]);
  try {
    return parseExactYaml(text.replace(/\r\n?/g, '\n'));
  } catch (error) {
    const line = error instanceof YAMLError && error.linePos?.[0].line;
    const cause = getErrorMessage(error)
      .replace(/ at line \d+, column.*/s, '')
      .replace(/^Maximum call stack.*/, 'It is nested over 200 levels deep');
    throw createFileError(fileName, line ? `line ${line}` : null, `Not valid YAML. ${cause}.`);
  }
}
