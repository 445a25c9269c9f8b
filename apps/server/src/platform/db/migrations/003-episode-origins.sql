-- Identifies the trace or session that an episode records, so that a newer copy of it updates the episode.
CREATE TABLE episode_origins (
  episode INTEGER PRIMARY KEY REFERENCES episodes ON DELETE CASCADE,
  originKey TEXT NOT NULL
) STRICT;
CREATE INDEX episode_origins_by_key ON episode_origins (originKey);

INSERT INTO episode_origins
SELECT id, iif(
  externalId GLOB '*[0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f]*' AND length(externalId) >= 16,
  externalId,
  externalId || '@' || startedAt
)
FROM episodes
WHERE externalId IS NOT NULL
  AND source IN ('otlp', 'otlp-genai', 'otlp-openinference', 'langfuse', 'langsmith', 'claude-code', 'tau2-bench');

INSERT INTO episode_origins
SELECT id, 'export ' || (metadata ->> 'procgraphEpisode') || '@' || startedAt
FROM episodes JOIN episode_texts ON episode = id
WHERE source = 'procgraph' AND metadata ->> 'procgraphEpisode' IS NOT NULL;

-- Newer copies of stored episodes, as deflated JSON. They are applied only if their import is kept.
CREATE TABLE import_updates (
  id INTEGER PRIMARY KEY,
  importId INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
  episode INTEGER NOT NULL REFERENCES episodes ON DELETE CASCADE,
  copy BLOB NOT NULL
) STRICT;
CREATE INDEX import_updates_by_import ON import_updates (importId);
CREATE INDEX import_updates_by_episode ON import_updates (episode);
