import { parseTranscript, splitTranscripts, type Transcript } from '../conversations/transcript.ts';
import { buildEpisode, getRecordIds, getReward } from '../episode.ts';
import type { RawEpisode, RecordReader } from '../format.ts';
import { asName } from '../values.ts';

/** A record whose `traj` is the whole prompt, as ReAct's own notebooks log it. Earlier tasks in it are examples. */
export const reactReader: RecordReader = {
  recognises: (record) => typeof record.traj === 'string',
  read(record) {
    const transcript = splitTranscripts(asName(record.traj) ?? '').at(-1);
    return buildEpisode('react', transcript ? parseTranscript(transcript) : [], {
      ...getRecordIds(record),
      reward: getReward(record),
    });
  },
};

/** The tasks of a plain text that have at least one action. */
export function findTranscripts(text: string): Transcript[] {
  return splitTranscripts(text).filter(({ segments }) => segments.some(({ kind }) => kind === 'action'));
}

export function readTranscript(transcript: Transcript): RawEpisode {
  return buildEpisode('react', parseTranscript(transcript), {});
}
