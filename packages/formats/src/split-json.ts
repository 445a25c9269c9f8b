import { formatMegabytes, MEGABYTE, UserError } from '@procgraph/core';
import { createFileError } from './document.ts';

export const MAX_RECORD_LENGTH = 8 * MEGABYTE;

/** The text of one JSON value, and the line on which it starts. */
export interface JsonPiece {
  text: string;
  line: number;
}

/** Yields each line of JSON Lines that is not blank. */
export async function* splitJsonLines(
  chunks: AsyncIterable<string>,
  fileName: string,
): AsyncGenerator<JsonPiece> {
  let line = 1;
  let partial = '';
  for await (const chunk of chunks) {
    const texts = chunk.split('\n');
    texts[0] = partial + texts[0];
    partial = texts.pop() ?? '';
    for (const text of texts) {
      assertRecordLength(text, fileName, line);
      if (text.trim() !== '') yield { text, line };
      line++;
    }
    assertRecordLength(partial, fileName, line);
  }
  if (partial.trim() !== '') yield { text: partial, line };
}

/** Yields each element of a top-level JSON array. Only the array's own syntax is checked. */
export async function* splitJsonArray(
  chunks: AsyncIterable<string>,
  fileName: string,
): AsyncGenerator<JsonPiece> {
  let [depth, line, startLine] = [0, 1, 1];
  let [isInString, isEscaped, isClosed, hasElements] = [false, false, false, false];
  let partial = '';
  for await (const chunk of chunks) {
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      const character = chunk.charAt(index);
      if (character === '\n') line++;
      if (isEscaped) isEscaped = false;
      else if (isInString) {
        isEscaped = character === '\\';
        isInString = character !== '"';
      } else if (isClosed) {
        if (character.trim())
          throw createFileError(fileName, `line ${line}`, 'Not valid JSON: text after the list.');
      } else if (character === '"') isInString = true;
      else if (character === '[' || character === '{') {
        if (depth++ === 0) [start, startLine, partial] = [index + 1, line, ''];
      } else if (depth === 1 && (character === ',' || character === ']')) {
        const text = partial + chunk.slice(start, index);
        isClosed = character === ']';
        hasElements ||= !isClosed || text.trim() !== '';
        assertRecordLength(text, fileName, startLine);
        if (hasElements) yield { text, line: startLine };
        [start, startLine, partial] = [index + 1, line, ''];
      } else if (depth > 1 && (character === ']' || character === '}')) depth--;
    }
    if (!isClosed) partial += chunk.slice(start);
    assertRecordLength(partial, fileName, startLine);
  }
  if (isClosed) return;
  // The last element may have the more precise error.
  if (partial.trim() !== '') yield { text: partial, line: startLine };
  throw createFileError(fileName, `line ${line}`, 'Not valid JSON: the file ends inside the list.');
}

function assertRecordLength(text: string, fileName: string, line: number): void {
  if (text.length <= MAX_RECORD_LENGTH) return;
  const limit = formatMegabytes(MAX_RECORD_LENGTH);
  throw new UserError('too-large', `${fileName}, line ${line}: The record is over the limit of ${limit}.`);
}
