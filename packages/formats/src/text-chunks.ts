/** A file's text, whole or in chunks. */
export type TextSource = string | AsyncIterable<string>;

/** Turns CRLF and CR into LF, also across chunks. */
export async function* normalizeLineBreaks(source: TextSource): AsyncGenerator<string> {
  let isAfterCarriageReturn = false;
  for await (const chunk of typeof source === 'string' ? [source] : source) {
    yield (isAfterCarriageReturn ? chunk.replace(/^\n/, '') : chunk).replace(/\r\n?/g, '\n');
    if (chunk) isAfterCarriageReturn = chunk.endsWith('\r');
  }
}

/** Reads until the text is longer than `minLength` or the chunks end, and leaves the iterator open. */
export async function readText(chunks: AsyncIterator<string>, minLength: number): Promise<string> {
  let text = '';
  while (text.length <= minLength) {
    const { done, value } = await chunks.next();
    if (done) break;
    text += value;
  }
  return text;
}

export async function* prependText(text: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield text;
  yield* rest;
}
