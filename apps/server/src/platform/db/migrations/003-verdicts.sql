-- Validation scores of the versions that a run retained, so that its first and last are compared on the same trials.
CREATE TABLE run_scores (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  version INTEGER NOT NULL,
  task TEXT NOT NULL,
  trial INTEGER NOT NULL,
  score REAL NOT NULL,
  PRIMARY KEY (run, version, task, trial)
) STRICT, WITHOUT ROWID;

ALTER TABLE runs ADD COLUMN comparedTasks INTEGER;
ALTER TABLE runs ADD COLUMN seenTestTasks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE candidates ADD COLUMN revisedBy TEXT;

-- For an episode of a run: JSON of the nodes at which it was served guidance, with null for a miss.
ALTER TABLE episodes ADD COLUMN guidedNodes TEXT;
-- It is unknown for earlier episodes, so they count as having been shown the whole graph.
UPDATE episodes SET guidedNodes = '[null]' WHERE trialKey IS NOT NULL AND status <> 'running';
