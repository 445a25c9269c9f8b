import { MEGABYTE } from '@procgraph/core';

/** A JSON document, or one line of JSON Lines. */
export const MAX_RECORD_BYTES = 256 * MEGABYTE;
/** Spans, runs and transcript lines, which are buffered until the file ends. */
export const MAX_BUFFERED_BYTES = 512 * MEGABYTE;
