import type { GuidancePlacement } from '@procgraph/core';
import QuickLRU from 'quick-lru';
import { computeDigest } from '../../../platform/hash.ts';
import type { Item } from '../apis/model-api.ts';
import { type Edit, findChildren, ObjectText } from './json-text.ts';
import { buildGuidanceEdits } from './place-guidance.ts';
import type { RequestText } from './request-text.ts';

/**
 * Claude signs a thinking block over everything before it, and rejects the block if any of that has changed. So the
 * guidance that preceded signed thinking is kept, by signature, and restored in each later request.
 */
const guidanceBySignature = new QuickLRU<string, string>({ maxSize: 20_000 });

export function rememberSignedGuidance(reply: Item | undefined, text: string): void {
  const signature = getSignature(reply);
  if (signature && text) guidanceBySignature.set(computeDigest(signature), text);
}

export function restoreSignedGuidance(request: RequestText, placement: GuidancePlacement): Edit[] {
  return request.items.flatMap((message, endIndex) => {
    const signature = getSignature(message);
    const text = signature && guidanceBySignature.get(computeDigest(signature));
    return text ? buildGuidanceEdits(request, text, { placement, endIndex }) : [];
  });
}

/** For when the guidance is no longer known, as after a restart. Claude accepts the request without the thinking. */
export function removeThinking(request: RequestText): Edit[] {
  const { json, items } = request;
  return items.flatMap((message, index) => {
    const span = getSignature(message) && request.getItemSpan(index);
    const content = span && new ObjectText(json, span.start).getSpan('content');
    if (!content) return [];
    const kept = findChildren(json, content.start).filter((_, at) => !isThinking(getBlocks(message)[at]));
    return [{ ...content, text: `[${kept.map(({ start, end }) => json.slice(start, end)).join()}]` }];
  });
}

export function getSignature(message: Item | undefined): string | undefined {
  const block = getBlocks(message).find(isThinking);
  return block?.signature || block?.data;
}

function getBlocks(message: Item | undefined): Item[] {
  return Array.isArray(message?.content) ? message.content : [];
}

function isThinking(block: Item | undefined): boolean {
  return block?.type === 'thinking' || block?.type === 'redacted_thinking';
}
