import { MEGABYTE } from '@procgraph/core';

/** Each limit is far above normal use. File uploads are streamed and have no limit. */
export const LIMITS = {
  bodyBytes: 32 * MEGABYTE,
  /** Through the proxy, where a conversation may carry images. */
  conversationBytes: 64 * MEGABYTE,
  jsonDepth: 200,
  jsonValues: 1_000_000,
  /** From one address. */
  requestsPerSecond: 10_000,
  wrongTokensPerMinute: 20,
} as const;
