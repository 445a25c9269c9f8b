import {
  type Candidate,
  type CandidateFilter,
  type CandidateSummary,
  candidateSummarySchema,
  type Evidence,
} from '@procgraph/api';
import {
  type CandidateReason,
  formatCandidateReason,
  NO_USAGE,
  REJECTION_VERDICTS,
  type Round,
  UserError,
} from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { Table } from '../../../platform/db/table.ts';
import { getEpisodeSummaries } from '../../episodes/index.ts';

export interface CandidateRow extends Omit<Candidate, 'training' | 'reason' | 'reasonCode'> {
  project: string;
  reason: CandidateReason | null;
  /** The furthest step that a reviewer has approved. */
  cleared: 'gate' | 'adoption' | null;
  /** Digest of the setup, rule and tasks that it was evaluated with. */
  setupKey: string | null;
  /** The node ids and edge keys that its changes concern. */
  touches: { nodes: string[]; edges: string[] };
  training: number[];
}

/** The columns that only `transitionCandidate` may change. */
export type StateColumns = Pick<CandidateRow, 'run' | 'round' | 'stage' | 'cleared' | 'verdict' | 'version'>;

const candidates = new Table<CandidateRow>('candidates', {
  json: [
    'reason',
    'comparison',
    'usage',
    'flags',
    'changes',
    'touches',
    'edits',
    'originalEdits',
    'problems',
    'pairs',
    'safetyPairs',
    'training',
    'graph',
    'exchanges',
  ],
  booleans: ['simulated'],
});

const SUMMARY_COLUMNS = candidateSummarySchema.omit({ reasonCode: true }).keyof().options;

const PROPOSED_NOTHING = "reason ->> 'code' IN ('unchanged', 'training-unscored')";

const FILTER_CONDITIONS = {
  all: 'TRUE',
  waiting: "stage IN ('review', 'approval')",
  refused: `verdict <> 'accepted' AND NOT ${PROPOSED_NOTHING}`,
};

type NewCandidate = Pick<CandidateRow, 'project' | 'author' | 'base' | 'stage'> &
  Partial<Omit<CandidateRow, 'id'>>;

export function insertCandidate(db: Db, fields: NewCandidate): CandidateRow {
  const row = {
    run: null,
    round: null,
    version: null,
    cleared: null,
    verdict: null,
    reason: null,
    setupKey: null,
    fingerprint: null,
    retainedScore: null,
    comparison: null,
    simulated: false,
    usage: NO_USAGE,
    createdAt: Date.now(),
    flags: [],
    changes: [],
    touches: { nodes: [], edges: [] },
    edits: null,
    originalEdits: null,
    revisedBy: null,
    problems: [],
    pairs: [],
    safetyPairs: [],
    training: [],
    graph: null,
    exchanges: [],
    ...fields,
  };
  return { ...row, id: candidates.insert(db, row) };
}

/** Updates both the database and `row`. */
export function updateCandidate(
  db: Db,
  row: Pick<CandidateRow, 'id'>,
  fields: Partial<Omit<CandidateRow, keyof StateColumns>>,
): void {
  candidates.update(db, { id: row.id }, fields);
  Object.assign(row, fields);
}

export function updateCandidateState(db: Db, row: CandidateRow, state: Partial<StateColumns>): void {
  candidates.update(db, { id: row.id }, state);
  Object.assign(row, state);
}

export function getCandidateRow(db: Db, project: string, id: number): CandidateRow {
  const [row] = candidates.select(db, 'WHERE project = ? AND id = ?', [project, id]);
  if (!row) throw new UserError('not-found', `The project "${project}" has no candidate ${id}.`);
  return row;
}

export function getCandidate(db: Db, project: string, id: number): Candidate {
  const {
    project: _project,
    cleared,
    setupKey,
    touches,
    training,
    ...candidate
  } = getCandidateRow(db, project, id);
  return { ...renderReason(candidate), training: getEpisodeSummaries(db, training) };
}

/** Newest first. */
export function selectCandidates(db: Db, project: string, filter: CandidateFilter): CandidateSummary[] {
  const { state, verdict = null, run = null, node = null, edge = null } = filter;
  const clause = `WHERE project = @project AND ${FILTER_CONDITIONS[state]}
    AND (@verdict IS NULL OR verdict = @verdict) AND (@run IS NULL OR run = @run)
    AND (@node IS NULL OR @node IN (SELECT value FROM json_each(touches, '$.nodes')))
    AND (@edge IS NULL OR @edge IN (SELECT value FROM json_each(touches, '$.edges')))
    ORDER BY id DESC`;
  return candidates
    .select(db, clause, [{ project, verdict, run, node, edge }], SUMMARY_COLUMNS)
    .map(renderReason);
}

export function findCandidateOrigin(
  db: Db,
  id: number,
): (CandidateSummary & Pick<CandidateRow, 'training' | 'originalEdits'>) | undefined {
  const columns = [...SUMMARY_COLUMNS, 'training', 'originalEdits'] as const;
  return candidates.select(db, 'WHERE id = ?', [id], columns).map(renderReason)[0];
}

export function listRounds(db: Db, run: number): CandidateSummary[] {
  return candidates.select(db, 'WHERE run = ? ORDER BY round', [run], SUMMARY_COLUMNS).map(renderReason);
}

export function findLastRound(db: Db, run: number): CandidateRow | undefined {
  return candidates.select(db, 'WHERE run = ? ORDER BY round DESC LIMIT 1', [run])[0];
}

export function listTrainingScores(db: Db, run: number, round: number): Round['previousTraining'] {
  const [row] = candidates.select(db, 'WHERE run = ? AND round = ?', [run, round], ['training']);
  return getEpisodeSummaries(db, row?.training ?? []).flatMap(({ taskId, score }) =>
    taskId === null || score === null ? [] : { taskId, score },
  );
}

/** How many of a run's last `limit` rounds proposed nothing. */
export function countEmptyRounds(db: Db, run: number, limit: number): number {
  const sql = `SELECT 1 FROM (SELECT reason FROM candidates WHERE run = ? ORDER BY round DESC LIMIT ?)
    WHERE ${PROPOSED_NOTHING}`;
  return db.all(sql, run, limit).length;
}

/** The validation pairs of a run's last `limit` decided rounds. */
export function listRecentPairs(db: Db, run: number, limit: number): Evidence[][] {
  const clause = 'WHERE run = ? AND verdict IS NOT NULL ORDER BY round DESC LIMIT ?';
  return candidates.select(db, clause, [run, limit], ['pairs']).map(({ pairs }) => pairs);
}

export function listRunPairs(
  db: Db,
  project: string,
  run: number,
): { candidate: number; pairs: Evidence[] }[] {
  return candidates
    .select(db, 'WHERE project = ? AND run = ? ORDER BY round', [project, run], ['id', 'pairs'])
    .map(({ id, pairs }) => ({ candidate: id, pairs }));
}

/** The latest rejected candidates that no reviewer has adopted anyway, newest first. */
export function listRejections(
  db: Db,
  project: string,
  limit: number,
): Pick<CandidateSummary, 'edits' | 'verdict' | 'reason'>[] {
  const clause = `WHERE project = ? AND version IS NULL AND verdict IN (SELECT value FROM json_each(?))
    AND NOT ${PROPOSED_NOTHING} ORDER BY id DESC LIMIT ?`;
  return candidates
    .select(db, clause, [project, JSON.stringify(REJECTION_VERDICTS), limit], ['edits', 'verdict', 'reason'])
    .map(renderReason);
}

export type SameGraphCandidate = Pick<
  CandidateRow,
  'id' | 'run' | 'verdict' | 'reason' | 'version' | 'setupKey' | 'retainedScore'
>;

/** Oldest first. */
export function listSameGraphCandidates(
  db: Db,
  { project, fingerprint }: Pick<CandidateRow, 'project' | 'fingerprint'>,
): SameGraphCandidate[] {
  const columns = ['id', 'run', 'verdict', 'reason', 'version', 'setupKey', 'retainedScore'] as const;
  return candidates.select(
    db,
    'WHERE project = ? AND fingerprint = ? ORDER BY id',
    [project, fingerprint],
    columns,
  );
}

function renderReason<Row extends Pick<CandidateRow, 'reason'>>({
  reason,
  ...row
}: Row): Omit<Row, 'reason'> & Pick<CandidateSummary, 'reason' | 'reasonCode'> {
  return { ...row, reason: reason && formatCandidateReason(reason), reasonCode: reason?.code ?? null };
}
