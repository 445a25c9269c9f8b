-- Tasks with the same "group" field stay in one split.
ALTER TABLE tasks ADD COLUMN groupKey TEXT AS (nullif(CAST(task ->> 'group' AS TEXT), ''));
CREATE INDEX tasks_by_group ON tasks (project, groupKey, split) WHERE groupKey IS NOT NULL;
