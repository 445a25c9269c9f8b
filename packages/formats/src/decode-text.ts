import { MEGABYTE, UserError } from '@procgraph/core';

/** The library's sample comes from this much of a file. The rest is streamed. */
const HEAD_BYTES = 16 * MEGABYTE;
const SAMPLE_LINE_COUNT = 1000;
/** What Excel saves text as. */
const ENCODINGS =
  'utf-8 utf-16 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 tis-620 shift_jis_2004 gb18030 big5hkscs euc_kr';
/** A few words fit several code pages, and score below this in each. */
const MIN_CONFIDENCE = 0.15;

export async function* decodeText(
  chunks: AsyncIterable<Uint8Array>,
  fileName: string,
): AsyncGenerator<string> {
  const pending: Uint8Array[] = [];
  let size = 0;
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  async function* flush(): AsyncGenerator<string> {
    decoder ??= await createDecoder(pending, fileName);
    for (const chunk of pending.splice(0)) yield decoder.decode(chunk, { stream: true });
  }
  try {
    for await (const chunk of chunks) {
      pending.push(chunk);
      size += chunk.length;
      if (size > HEAD_BYTES) yield* flush();
    }
    yield* flush();
    yield decoder?.decode() ?? '';
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new UserError('invalid', `${fileName} is not text in one known encoding. Save it as UTF-8.`);
  }
}

export async function decodeWholeText(chunks: AsyncIterable<Uint8Array>, fileName: string): Promise<string> {
  return (await Array.fromAsync(decodeText(chunks, fileName))).join('');
}

async function createDecoder(
  head: Uint8Array[],
  fileName: string,
): Promise<InstanceType<typeof TextDecoder>> {
  const sample = await concatBytes(
    getSampleLines(await concatBytes(head))
      .take(SAMPLE_LINE_COUNT)
      .toArray(),
  );
  if (sample.every(isAsciiText)) return new TextDecoder('utf-8', { fatal: true });
  const { chardet } = await import('jschardet');
  const options = { includeEncodings: ENCODINGS.split(' '), maxBytes: HEAD_BYTES };
  const { encoding, confidence } = chardet.detect(sample, options);
  const decodeAs = (label: string): string => new TextDecoder(label).decode(sample);
  if (encoding && confidence < MIN_CONFIDENCE && decodeAs(encoding) !== decodeAs('windows-1252'))
    throw new UserError('invalid', `${fileName} could be in Windows-1252 or ${encoding}. Save it as UTF-8.`);
  return new TextDecoder(encoding ?? 'utf-8', { fatal: true });
}

/** The header and the lines that are not ASCII. The others are the same in every code page, and would outweigh them. */
function* getSampleLines(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length;) {
    const line = bytes.subarray(start, bytes.indexOf(0x0a, start) + 1 || undefined);
    if (start === 0 || !line.every(isAsciiText)) yield line;
    start += line.length;
  }
}

function isAsciiText(byte: number): boolean {
  return byte > 0 && byte < 0x80;
}

function concatBytes(parts: Uint8Array[]): Promise<Uint8Array> {
  return new Blob(parts as Uint8Array<ArrayBuffer>[]).bytes();
}
