CREATE TABLE span_batches (
  project TEXT NOT NULL,
  trace TEXT NOT NULL,
  -- Deflated JSON.
  spans BLOB NOT NULL,
  FOREIGN KEY (project, trace) REFERENCES traces ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE INDEX span_batches_by_trace ON span_batches (project, trace);
INSERT INTO span_batches SELECT project, id, spans FROM traces;
ALTER TABLE traces DROP COLUMN spans;

-- How many spans its episode was last made from, and how many have come since.
ALTER TABLE traces ADD COLUMN readCount INTEGER NOT NULL DEFAULT 0;
ALTER TABLE traces ADD COLUMN unreadCount INTEGER NOT NULL DEFAULT 0;
CREATE INDEX traces_unread ON traces (project) WHERE unreadCount > 0;
CREATE TRIGGER traces_unread_announced AFTER UPDATE ON traces WHEN new.unreadCount > 0 BEGIN
  INSERT INTO changes VALUES ('episodes', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

-- The score that its file gave it, until a table gives it one.
ALTER TABLE episodes ADD COLUMN importedScore REAL;

-- The word index holds a whole batch of an import in memory, and merges its parts less often.
INSERT INTO episode_words (episode_words, rank) VALUES ('hashsize', 8388608), ('automerge', 8);
