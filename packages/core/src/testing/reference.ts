import { join } from 'node:path';

/** The directory of external corpus and conformance files. Tests that need it are skipped when it is unset. */
export const referenceDir = process.env.PROCGRAPH_REFERENCE_DIR;

export const getReferencePath = (...parts) => join(referenceDir ?? '', ...parts);
