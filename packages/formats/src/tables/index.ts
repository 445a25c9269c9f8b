export type { Scale } from '../scale.ts';
export { readScores, type Score } from './read-scores.ts';
export { writeCsv } from './write-csv.ts';
