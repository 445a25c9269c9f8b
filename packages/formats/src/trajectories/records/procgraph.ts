import { parseOrThrow, type Trajectory, trajectorySchema, UserError } from '@procgraph/core';
import type { RecordReader } from '../format.ts';

const VERSION = 1;

/** One line of the export format, with its line break. */
export function writeTrajectory(trajectory: Trajectory): string {
  return `${JSON.stringify({ procgraph: VERSION, ...trajectory })}\n`;
}

export const procgraphReader: RecordReader = {
  recognises: (record) => typeof record.procgraph === 'number',
  read(record) {
    if (record.procgraph !== VERSION) {
      throw new UserError(
        'invalid',
        `export version ${record.procgraph} is unknown to this release of Procgraph`,
      );
    }
    return { format: 'procgraph', trajectory: parseOrThrow(trajectorySchema, record, 'not a trajectory') };
  },
};
