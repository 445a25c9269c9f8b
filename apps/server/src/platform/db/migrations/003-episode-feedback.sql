ALTER TABLE episode_texts ADD COLUMN feedback TEXT;
ALTER TABLE episode_texts ADD COLUMN model TEXT;
ALTER TABLE episode_texts ADD COLUMN systemPromptKey TEXT;
ALTER TABLE episode_texts ADD COLUMN toolsKey TEXT;
CREATE INDEX episode_texts_by_system_prompt ON episode_texts (systemPromptKey) WHERE systemPromptKey IS NOT NULL;
CREATE INDEX episode_texts_by_tools ON episode_texts (toolsKey) WHERE toolsKey IS NOT NULL;

-- System prompts and tool definitions as JSON, stored once for all the episodes that share them.
CREATE TABLE shared_values (
  project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  key TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (key, project)
) STRICT;

CREATE TRIGGER unused_shared_values_are_deleted AFTER DELETE ON episode_texts BEGIN
  DELETE FROM shared_values WHERE key IN (old.systemPromptKey, old.toolsKey)
    AND NOT EXISTS (SELECT 1 FROM episode_texts WHERE systemPromptKey = key)
    AND NOT EXISTS (SELECT 1 FROM episode_texts WHERE toolsKey = key);
END;
