import type { Passage } from '../citations.ts';

/** A longer block usually holds several rules, so it is split into sentences. */
const MAX_BLOCK_LENGTH = 240;
const FRONT_MATTER = /^---\r?\n.*?\r?\n---\r?\n/s;
const HEADING = /^#{1,6}\s/;
const FENCE = /^\s*(?:```|~~~)/;
/** A list item or a table row. */
const ITEM_START = /^\s*(?:[-*+•]\s+|\d+[.)]\s+|(?=\|))/;

export interface NumberedDocument {
  /** Passage number `n` is at index `n - 1`. */
  passages: Passage[];
  /** The document for a prompt: its headings, and each passage after its number. */
  text: string;
}

/** Splits Markdown or plain text into the passages that an edge can cite. */
export function numberPassages(document: string): NumberedDocument {
  const sentenceSegmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
  const passages: Passage[] = [];
  const lines = splitBlocks(document).flatMap(({ line, text }) => {
    if (HEADING.test(text)) return text;
    const isWhole = text.length <= MAX_BLOCK_LENGTH || FENCE.test(text);
    const parts = isWhole
      ? [text]
      : [...sentenceSegmenter.segment(text)].map(({ segment }) => segment.trim());
    return parts
      .filter((part) => /[\p{L}\p{N}]/u.test(part))
      .map((part) => `[${passages.push({ line, text: part })}] ${part}`)
      .join(' ');
  });
  return { passages, text: lines.filter(Boolean).join('\n') };
}

/** Paragraphs, list items, table rows, headings and code blocks. */
function splitBlocks(document: string): Passage[] {
  const body = document.replace(FRONT_MATTER, (frontMatter) => frontMatter.replace(/[^\n]/g, ''));
  const blocks: Passage[] = [];
  let open: Passage | undefined;
  let isInFence = false;
  for (const [index, line] of body.split(/\r?\n/).entries()) {
    const text = line.trim();
    if (isInFence && open) {
      open.text += `\n${line}`;
      isInFence = !FENCE.test(line);
      if (!isInFence) open = undefined;
    } else if (text === '') open = undefined;
    else if (open && ![HEADING, FENCE, ITEM_START].some((start) => start.test(line))) open.text += ` ${text}`;
    else {
      const block = { line: index + 1, text: text.replace(ITEM_START, '') };
      blocks.push(block);
      open = HEADING.test(text) ? undefined : block;
      isInFence = FENCE.test(line);
    }
  }
  return blocks;
}
