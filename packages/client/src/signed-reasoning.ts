import QuickLRU from 'quick-lru';

interface Metadata {
  anthropic?: { signature?: string; redactedData?: string };
}

interface SignedPart {
  providerMetadata?: Metadata;
  providerOptions?: Metadata;
}

/**
 * Claude signs its reasoning over everything before it, and rejects the reasoning if any of that has changed. So the
 * guidance that preceded signed reasoning is kept, by signature, and restored in each later call.
 */
const guidanceBySignature = new QuickLRU<string, string>({ maxSize: 10_000 });

export function rememberSignedGuidance(part: object, text: string | undefined): void {
  const signature = getSignature(part);
  if (signature && text) guidanceBySignature.set(signature, text);
}

export function recallSignedGuidance({ content }: { content?: unknown }): string | undefined {
  const signature = Array.isArray(content) ? content.map(getSignature).find(Boolean) : undefined;
  return signature && guidanceBySignature.get(signature);
}

function getSignature({ providerMetadata, providerOptions }: SignedPart): string | undefined {
  const { signature, redactedData } = (providerMetadata ?? providerOptions)?.anthropic ?? {};
  // A signature can be kilobytes long, and its suffix is unique.
  return (signature || redactedData)?.slice(-100);
}
