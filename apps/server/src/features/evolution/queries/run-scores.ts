import type { Db } from '../../../platform/db/database.ts';

interface TrialScore {
  task: string;
  trial: number;
  score: number;
}

export function insertRunScores(db: Db, run: number, version: number, scores: readonly TrialScore[]): void {
  for (const { task, trial, score } of scores)
    db.run('INSERT OR REPLACE INTO run_scores VALUES (?, ?, ?, ?, ?)', run, version, task, trial, score);
}

export function deleteRunScores(db: Db, run: number): void {
  db.run('DELETE FROM run_scores WHERE run = ?', run);
}

/** Sets a run's `baseline` and `score`. If both versions have scores, only the trials that they share count. */
export function updateRunHeadline(db: Db, run: number): void {
  db.run(
    `WITH trials AS (
       SELECT task, max(iif(version = startVersion, run_scores.score, NULL)) AS before,
         max(iif(version = head, run_scores.score, NULL)) AS after
       FROM run_scores JOIN runs ON id = run
       WHERE run = @run AND version IN (startVersion, head) GROUP BY task, trial
     ), shared AS (SELECT * FROM trials WHERE before IS NOT NULL AND after IS NOT NULL)
     UPDATE runs SET (baseline, score, comparedTasks) = (
       SELECT avg(before), avg(after), nullif(count(DISTINCT task), 0)
       FROM (SELECT * FROM shared UNION ALL SELECT * FROM trials WHERE NOT EXISTS (SELECT 1 FROM shared))
     ) WHERE id = @run`,
    { run },
  );
}
