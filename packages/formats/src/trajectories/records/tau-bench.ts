import { buildEpisode } from '../episode.ts';
import type { RecordReader } from '../format.ts';
import { asName, asObject } from '../values.ts';
import { normalizeMessages, parseMessages } from './messages.ts';

export const tauBenchReader: RecordReader = {
  recognises: (record) => Array.isArray(record.traj),
  read(record) {
    return buildEpisode('tau-bench', parseMessages(normalizeMessages(record.traj), 'openai-chat'), {
      taskId: asName(record.task_id),
      metadata: { trial: record.trial, instruction: asObject(asObject(record.info).task).instruction },
      reward: record.reward,
    });
  },
};
