import { isRecord } from '../../fields.ts';
import { toSourceText } from '../../json-source.ts';
import { asName, asObject, asObjectList, type JsonObject } from '../values.ts';

const TEXT_PART = /^(?:(?:input_|output_|summary_|reasoning_)?text|refusal)$/;
const MEDIA_PART = /^(?:input_)?(image|audio|video|file|document|media|blob|uri)(?:[_-](?:url|data))?$/;

/** The text of a message's content. Media become a placeholder such as `[image]`; other values stay JSON. */
export function getContentText(content: unknown): string {
  if (!Array.isArray(content)) return getPartText(content) ?? toSourceText(content);
  const texts = content.map(getPartText);
  const isContent = texts.some((text, at) => text !== undefined && isRecord(content[at]));
  return isContent
    ? texts.map((text, at) => text ?? toSourceText(content[at])).join('\n')
    : toSourceText(content);
}

/** Content as a list of parts, a bare string being one text part. */
export function toParts(content: unknown): JsonObject[] {
  const parts: unknown[] = Array.isArray(content) ? content : [content];
  return parts.map((part) => (typeof part === 'string' ? { type: 'text', text: part } : asObject(part)));
}

/** The text and media placeholders of these parts, excluding tool calls, tool results and unknown types. */
export function getProseText(content: unknown): string {
  if (!Array.isArray(content)) return getContentText(content);
  return content.flatMap((part) => getPartText(part) ?? getUntypedText(part) ?? []).join('\n');
}

/** Such as `[image]` for `image/png`. */
export function formatMediaPlaceholder(mediaType: unknown): string {
  return `[${/^(?:image|audio|video)/.exec(asName(mediaType) ?? '')?.[0] ?? 'file'}]`;
}

export function isProse(part: unknown): boolean {
  return getPartText(part) !== undefined;
}

/** Gemini and Bedrock give a text part no `type`. */
function getUntypedText(part: unknown): string | undefined {
  const { type, text } = asObject(part);
  return type === undefined && typeof text === 'string' ? text : undefined;
}

function getPartText(part: unknown): string | undefined {
  if (typeof part === 'string') return part;
  if (!isRecord(part) || typeof part.type !== 'string') return undefined;
  if (TEXT_PART.test(part.type)) {
    const text = part.text ?? part.content ?? part.refusal ?? part.value;
    return typeof text === 'string' ? text : undefined;
  }
  const medium = MEDIA_PART.exec(part.type)?.[1];
  return medium && PAYLOAD_FIELDS.some((field) => field in part) ? `[${medium}]` : undefined;
}

/** Distinguishes a media part from tool data, such as `{"type": "file", "name": …}` in a directory listing. */
const PAYLOAD_FIELDS = [
  'source',
  'data',
  'image',
  'image_url',
  'input_audio',
  'file',
  'file_id',
  'file_data',
  'file_url',
  'base64',
  'mime_type',
  'mediaType',
  'modality',
  'value',
];

/** Several APIs take a bare string for a single message. */
export function toMessageList(input: unknown, role = 'user'): JsonObject[] {
  return typeof input === 'string' ? [{ role, content: input }] : asObjectList(input);
}
