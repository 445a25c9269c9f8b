CREATE TABLE rollouts (
  project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  number INTEGER NOT NULL,
  version INTEGER,
  control INTEGER NOT NULL,
  percent REAL NOT NULL,
  holdout REAL NOT NULL,
  status TEXT NOT NULL,
  startedAt INTEGER NOT NULL,
  endedAt INTEGER,
  PRIMARY KEY (project, number),
  FOREIGN KEY (project, version) REFERENCES versions DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (project, control) REFERENCES versions DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE UNIQUE INDEX rollouts_active ON rollouts (project) WHERE status = 'active';

-- "unitKey" is a digest of the caller's user, or random for an episode with no user.
ALTER TABLE episodes ADD COLUMN rollout INTEGER;
ALTER TABLE episodes ADD COLUMN arm TEXT;
ALTER TABLE episodes ADD COLUMN unitKey TEXT;
-- The steps with a tool error. Null in episodes that were never updated after their insertion.
ALTER TABLE episodes ADD COLUMN errorCount INTEGER;

-- Holds all that the comparison of arms reads.
CREATE INDEX episodes_by_arm ON episodes (
  project, rollout, arm, unitKey, score, stepCount, errorCount,
  (usage ->> 'inputTokens') + (usage ->> 'outputTokens')
) WHERE rollout IS NOT NULL;

CREATE INDEX episode_texts_by_model ON episode_texts (model) WHERE model IS NOT NULL;
