-- Episodes outside runs that have been written to recently. A row is removed once its episode is idle and has ended.
CREATE TABLE active_episodes (
  episode INTEGER PRIMARY KEY REFERENCES episodes ON DELETE CASCADE,
  activeAt INTEGER NOT NULL
) STRICT;
INSERT INTO active_episodes
  SELECT id, startedAt FROM episodes WHERE status = 'running' AND secretKey IS NOT NULL;

-- Digests of further secrets. A restarted server cannot recover an episode's first secret, so it issues another.
CREATE TABLE episode_secrets (
  secretKey TEXT NOT NULL,
  episode INTEGER NOT NULL REFERENCES episodes ON DELETE CASCADE,
  PRIMARY KEY (secretKey, episode)
) STRICT, WITHOUT ROWID;
CREATE INDEX episode_secrets_by_episode ON episode_secrets (episode);

-- Digests by which the next request of a proxied conversation finds its episode.
CREATE TABLE conversation_keys (
  key TEXT NOT NULL,
  episode INTEGER NOT NULL REFERENCES episodes ON DELETE CASCADE,
  offeredAt INTEGER NOT NULL,
  -- If the key is the id of a reply that the provider stores: that reply's items, as JSON.
  items TEXT,
  PRIMARY KEY (key, episode)
) STRICT, WITHOUT ROWID;
CREATE INDEX conversation_keys_by_episode ON conversation_keys (episode);
