-- Run and candidate ids can change when a project is imported, so no stored sentence may contain one. Reasons become
-- JSON, a code and its values. A sentence that has no id is kept as it is, under the code "text".

UPDATE candidates SET reason = CASE
  WHEN reason GLOB 'Not run: the same graph was refused as candidate *' THEN json_object(
    'code', 'duplicate',
    'candidate', CAST(substr(reason, length('Not run: the same graph was refused as candidate ')) AS INTEGER),
    'verdict', rtrim(substr(reason, instr(reason, '(') + 1), ').'))
  WHEN reason = 'Not run: it changes nothing.' THEN json_object('code', 'unchanged')
  ELSE json_object('code', 'text', 'text', reason)
END WHERE reason IS NOT NULL;

-- A run's reason is in its row and in the audit log.
CREATE TEMP TABLE stop_reasons (source TEXT, id INTEGER, reason TEXT, PRIMARY KEY (source, id));
INSERT INTO stop_reasons SELECT source, id, CASE
  WHEN status = 'waiting' THEN json_object(
    'code', 'waiting',
    'candidate', CAST(substr(reason, length('Candidate ')) AS INTEGER),
    'round', CAST(substr(reason, instr(reason, ' of round ') + length(' of round ')) AS INTEGER),
    'stage', iif(reason GLOB '* gated.', 'review', 'approval'))
  ELSE json_object('code', 'text', 'text', reason)
END FROM (
  SELECT 'runs' AS source, id, status, reason FROM runs WHERE reason IS NOT NULL
  UNION ALL
  SELECT 'audit', id, substr(action, length('run.') + 1), substr(summary, instr(summary, ': ') + 2) FROM audit
  WHERE action GLOB 'run.*' AND action NOT IN ('run.launched', 'run.resumed')
);
UPDATE runs SET reason = (SELECT reason FROM stop_reasons WHERE source = 'runs' AND id = runs.id);

-- The run and round that made a version, which its message used to name.
ALTER TABLE versions ADD COLUMN run INTEGER;
ALTER TABLE versions ADD COLUMN round INTEGER;

DROP TRIGGER versions_are_immutable;
UPDATE versions SET message = '', run = candidates.run, round = candidates.round FROM candidates
WHERE origin = 'evolution' AND candidates.id = versions.candidate;
CREATE TRIGGER versions_are_immutable
BEFORE UPDATE OF project, number, parent, origin, message, validated, candidate, run, round, actor, createdAt, graph
ON versions
BEGIN SELECT RAISE(ABORT, 'versions are immutable'); END;

-- These entries get the values from which their summaries are now rendered.
DROP TRIGGER audit_is_never_updated;
UPDATE audit SET summary = '', details = json_patch(details, CASE
  WHEN action IN ('run.launched', 'run.resumed') THEN '{}'
  WHEN action GLOB 'run.*' THEN json_object(
    'status', substr(action, length('run.') + 1),
    'reason', json((SELECT reason FROM stop_reasons WHERE source = 'audit' AND id = audit.id)))
  WHEN action = 'version.created' THEN json_object(
    'run', CAST(substr(summary, instr(summary, ': Run ') + length(': Run ')) AS INTEGER),
    'round', CAST(substr(summary, instr(summary, ', round ') + length(', round ')) AS INTEGER))
  WHEN action = 'candidate.proposed' THEN json_object(
    'author', substr(summary, instr(summary, ' by ') + length(' by ')))
  WHEN action = 'candidate.reviewed' THEN json_object(
    'event', CASE WHEN summary GLOB 'Approved *' THEN 'approve' WHEN summary GLOB 'Sent *' THEN 'sendToGate'
      ELSE 'revise' END,
    'base', iif(summary GLOB 'Revised *', CAST(substr(summary, instr(summary, ' on v') + length(' on v')) AS INTEGER), NULL))
  WHEN action = 'candidate.overridden' THEN json_object(
    'verdict', substr(summary, length('Adopted the ') + 1, instr(summary, ' candidate ') - length('Adopted the ') - 1),
    'comment', substr(summary, instr(summary, ': ') + 2))
  ELSE json_object('reason', json(coalesce(
    (SELECT reason FROM candidates WHERE action = 'candidate.duplicate' AND verdict = 'duplicate'
      AND id = details ->> 'candidate' AND project = audit.project),
    json_object('code', 'text', 'text', substr(summary, instr(summary, ': ') + 2)))))
END)
WHERE action GLOB 'run.*' OR action GLOB 'candidate.*'
  OR (action = 'version.created' AND details ->> 'origin' = 'evolution');
CREATE TRIGGER audit_is_never_updated BEFORE UPDATE ON audit
BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;

DROP TABLE stop_reasons;
