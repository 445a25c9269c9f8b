import type { ImportReport } from '@procgraph/api';
import { createStore } from 'zustand';

/** Files to import, or the report of a completed import. */
export interface PendingImport {
  files: readonly File[];
  report?: ImportReport;
}

/** The import that the Trajectories screen handles when it next mounts. */
export const pendingImportStore = createStore<PendingImport | null>(() => null);
