-- The audit log still records who did what and when, but loses its text when the project is deleted.
DROP TRIGGER audit_is_never_updated;
CREATE TRIGGER audit_is_never_updated BEFORE UPDATE ON audit
WHEN (old.id, old.project, old.action, old.actor, old.at) <> (new.id, new.project, new.action, new.actor, new.at)
  OR old.project IN (SELECT id FROM projects)
BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;

UPDATE audit SET summary = 'Erased when the project was deleted', details = '{}'
WHERE project NOT IN (SELECT id FROM projects) AND action NOT IN ('project.deleted', 'data.restored');

-- Removes the words of deleted episodes.
INSERT INTO episode_words (episode_words) VALUES ('optimize');
