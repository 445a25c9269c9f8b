-- Equal for episodes with the same task text, so that attempts at one task can be compared without a task id.
ALTER TABLE episodes ADD COLUMN textKey INTEGER;

-- New episodes get a hash, which is never negative.
UPDATE episodes SET textKey = keys.textKey
FROM (
  SELECT episode, -min(episode) OVER (PARTITION BY task) AS textKey FROM episode_texts
  WHERE octet_length(task) > 12
) AS keys
WHERE keys.episode = episodes.id;

DROP INDEX episodes_by_project;
-- Holds all that filters and analyses read, so that they never touch the rows.
CREATE INDEX episodes_by_project
  ON episodes (project, id, source, score, version, mode, run, split, simulated, taskId, textKey, startedAt, path)
  WHERE project IS NOT NULL;
