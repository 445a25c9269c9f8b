CREATE TABLE changes (topic TEXT PRIMARY KEY, count INTEGER NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE projects (
  id TEXT PRIMARY KEY,
  description TEXT NOT NULL,
  example TEXT,
  head INTEGER NOT NULL,
  live INTEGER NOT NULL,
  policy TEXT NOT NULL,
  serving TEXT NOT NULL,
  createdAt INTEGER NOT NULL,
  FOREIGN KEY (id, head) REFERENCES versions DEFERRABLE INITIALLY DEFERRED,
  FOREIGN KEY (id, live) REFERENCES versions DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE versions (
  project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  number INTEGER NOT NULL,
  parent INTEGER,
  origin TEXT NOT NULL,
  message TEXT NOT NULL,
  validated INTEGER NOT NULL,
  score REAL,
  simulated INTEGER NOT NULL,
  candidate INTEGER,
  actor TEXT NOT NULL,
  createdAt INTEGER NOT NULL,
  graph TEXT NOT NULL,
  PRIMARY KEY (project, number)
) STRICT;

CREATE TRIGGER versions_are_immutable
BEFORE UPDATE OF project, number, parent, origin, message, validated, candidate, actor, createdAt, graph ON versions
BEGIN SELECT RAISE(ABORT, 'versions are immutable'); END;

-- No foreign key: the log outlives a deleted project.
CREATE TABLE audit (
  id INTEGER PRIMARY KEY,
  project TEXT NOT NULL,
  action TEXT NOT NULL,
  actor TEXT NOT NULL,
  summary TEXT NOT NULL,
  details TEXT NOT NULL,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX audit_by_project ON audit (project);

CREATE TRIGGER audit_is_never_updated BEFORE UPDATE ON audit
BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
CREATE TRIGGER audit_is_never_deleted BEFORE DELETE ON audit
BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;

CREATE TABLE tasks (
  project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  id TEXT NOT NULL,
  split TEXT NOT NULL,
  inputHash TEXT NOT NULL,
  task TEXT NOT NULL,
  PRIMARY KEY (project, id)
) STRICT;
CREATE INDEX tasks_by_input ON tasks (project, inputHash, split);


CREATE TRIGGER projects_insert_announced AFTER INSERT ON projects BEGIN
  INSERT INTO changes VALUES ('project', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER projects_update_announced AFTER UPDATE ON projects BEGIN
  INSERT INTO changes VALUES ('project', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER projects_delete_announced AFTER DELETE ON projects BEGIN
  INSERT INTO changes VALUES ('project', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER versions_insert_announced AFTER INSERT ON versions BEGIN
  INSERT INTO changes VALUES ('project', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER versions_update_announced AFTER UPDATE ON versions BEGIN
  INSERT INTO changes VALUES ('project', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER versions_delete_announced AFTER DELETE ON versions BEGIN
  INSERT INTO changes VALUES ('project', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER audit_insert_announced AFTER INSERT ON audit BEGIN
  INSERT INTO changes VALUES ('project', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER audit_update_announced AFTER UPDATE ON audit BEGIN
  INSERT INTO changes VALUES ('project', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER audit_delete_announced AFTER DELETE ON audit BEGIN
  INSERT INTO changes VALUES ('project', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER tasks_insert_announced AFTER INSERT ON tasks BEGIN
  INSERT INTO changes VALUES ('tasks', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER tasks_update_announced AFTER UPDATE ON tasks BEGIN
  INSERT INTO changes VALUES ('tasks', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER tasks_delete_announced AFTER DELETE ON tasks BEGIN
  INSERT INTO changes VALUES ('tasks', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TABLE drafts (
  project TEXT PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  base INTEGER NOT NULL,
  graph TEXT NOT NULL,
  positions TEXT NOT NULL,
  FOREIGN KEY (project, base) REFERENCES versions DEFERRABLE INITIALLY DEFERRED
) STRICT;


CREATE TRIGGER drafts_insert_announced AFTER INSERT ON drafts BEGIN
  INSERT INTO changes VALUES ('draft', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER drafts_update_announced AFTER UPDATE ON drafts BEGIN
  INSERT INTO changes VALUES ('draft', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER drafts_delete_announced AFTER DELETE ON drafts BEGIN
  INSERT INTO changes VALUES ('draft', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  settings TEXT NOT NULL,
  status TEXT NOT NULL,
  stopRequest TEXT,
  reason TEXT,
  simulated INTEGER NOT NULL,
  startVersion INTEGER NOT NULL,
  head INTEGER NOT NULL,
  baseline REAL,
  score REAL,
  progress TEXT,
  usage TEXT NOT NULL,
  saved TEXT NOT NULL,
  elapsedMs INTEGER NOT NULL,
  results TEXT NOT NULL,
  actor TEXT NOT NULL,
  createdAt INTEGER NOT NULL
) STRICT;
CREATE INDEX runs_by_project ON runs (project);

-- The tasks as they were at launch, so that editing them cannot move a run's goalposts.
CREATE TABLE run_tasks (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  split TEXT NOT NULL,
  task TEXT NOT NULL
) STRICT;
CREATE INDEX run_tasks_by_run ON run_tasks (run, split);

-- Model replies that an unfinished run may reuse.
CREATE TABLE replies (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  request TEXT NOT NULL,
  usage TEXT NOT NULL,
  reply TEXT NOT NULL,
  PRIMARY KEY (run, request)
) STRICT;

CREATE TABLE candidates (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  run INTEGER REFERENCES runs ON DELETE CASCADE,
  round INTEGER,
  author TEXT NOT NULL,
  base INTEGER NOT NULL,
  version INTEGER,
  stage TEXT,
  cleared TEXT,
  verdict TEXT,
  reason TEXT,
  setupKey TEXT,
  fingerprint TEXT,
  retainedScore REAL,
  comparison TEXT,
  simulated INTEGER NOT NULL,
  usage TEXT NOT NULL,
  createdAt INTEGER NOT NULL,
  flags TEXT NOT NULL,
  changes TEXT NOT NULL,
  touches TEXT NOT NULL,
  edits TEXT,
  originalEdits TEXT,
  problems TEXT NOT NULL,
  pairs TEXT NOT NULL,
  safetyPairs TEXT NOT NULL,
  training TEXT NOT NULL,
  graph TEXT,
  exchanges TEXT NOT NULL,
  UNIQUE (run, round),
  FOREIGN KEY (project, base) REFERENCES versions DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE INDEX candidates_by_graph ON candidates (project, fingerprint);


CREATE TRIGGER runs_insert_announced AFTER INSERT ON runs BEGIN
  INSERT INTO changes VALUES ('runs', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER runs_update_announced AFTER UPDATE ON runs BEGIN
  INSERT INTO changes VALUES ('runs', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER runs_delete_announced AFTER DELETE ON runs BEGIN
  INSERT INTO changes VALUES ('runs', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER candidates_insert_announced AFTER INSERT ON candidates BEGIN
  INSERT INTO changes VALUES ('runs', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER candidates_update_announced AFTER UPDATE ON candidates BEGIN
  INSERT INTO changes VALUES ('runs', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER candidates_delete_announced AFTER DELETE ON candidates BEGIN
  INSERT INTO changes VALUES ('runs', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TABLE episodes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- Null while it waits in the import named by "stagedBy", which hides it from every query by project.
  project TEXT REFERENCES projects ON DELETE CASCADE,
  stagedBy INTEGER,
  source TEXT NOT NULL,
  externalId TEXT,
  taskId TEXT,
  title TEXT NOT NULL,
  status TEXT NOT NULL,
  score REAL,
  failure TEXT,
  simulated INTEGER NOT NULL,
  version INTEGER,
  candidate INTEGER,
  mode TEXT,
  run INTEGER REFERENCES runs ON DELETE CASCADE,
  split TEXT,
  trial INTEGER,
  stepCount INTEGER NOT NULL,
  toolCalls INTEGER NOT NULL,
  usage TEXT NOT NULL,
  startedAt INTEGER NOT NULL,
  -- Its actions, a character each.
  path TEXT NOT NULL DEFAULT '',
  -- A running episode's text is indexed when someone searches, and not at every step.
  searchable INTEGER NOT NULL DEFAULT 0,
  -- Digests: of the secret in its URL, of everything that a run's score for it depends on, and of what was imported.
  secretKey TEXT,
  trialKey TEXT,
  contentKey TEXT
) STRICT;
-- Holds all that filters and analyses read, so that they never touch the rows.
CREATE INDEX episodes_by_project ON episodes (project, id, source, score, version, mode, run, split, simulated, path)
  WHERE project IS NOT NULL;
CREATE INDEX episodes_by_origin ON episodes (project, source, version, mode, run) WHERE project IS NOT NULL;
CREATE INDEX episodes_by_run ON episodes (run, candidate) WHERE run IS NOT NULL;
CREATE UNIQUE INDEX episodes_by_secret ON episodes (secretKey) WHERE secretKey IS NOT NULL;
CREATE INDEX episodes_by_trial ON episodes (trialKey) WHERE trialKey IS NOT NULL;
CREATE INDEX episodes_by_content ON episodes (contentKey) WHERE contentKey IS NOT NULL;
CREATE INDEX episodes_staged ON episodes (stagedBy) WHERE stagedBy IS NOT NULL;
CREATE INDEX episodes_unsearchable ON episodes (searchable) WHERE searchable = 0;

-- Apart from the rows above, so that listing them reads no long text.
CREATE TABLE episode_texts (
  episode INTEGER PRIMARY KEY REFERENCES episodes ON DELETE CASCADE,
  task TEXT NOT NULL,
  output TEXT,
  metadata TEXT NOT NULL
) STRICT;

-- Deflated JSON of the steps from "position" on. A running episode adds chunks; a finished one has one.
CREATE TABLE step_chunks (
  episode INTEGER NOT NULL REFERENCES episodes ON DELETE CASCADE,
  position INTEGER NOT NULL,
  steps BLOB NOT NULL,
  PRIMARY KEY (episode, position)
) STRICT;

-- The character that stands for each action in the paths of a project.
CREATE TABLE actions (
  project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  name TEXT NOT NULL,
  number INTEGER NOT NULL,
  PRIMARY KEY (project, name),
  UNIQUE (project, number)
) STRICT, WITHOUT ROWID;

CREATE VIRTUAL TABLE episode_words USING fts5(
  text, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER episodes_take_their_words AFTER DELETE ON episodes BEGIN
  DELETE FROM episode_words WHERE rowid = old.id;
END;

-- Imports that are under way, or were cut short. No foreign key: their staged rows must still be cleared.
CREATE TABLE imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  project TEXT NOT NULL,
  state TEXT NOT NULL,
  pid INTEGER NOT NULL,
  touchedAt INTEGER NOT NULL
) STRICT;

-- Deflated JSON of the spans received so far, since a later batch may change what they mean.
CREATE TABLE traces (
  project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  id TEXT NOT NULL,
  episode INTEGER UNIQUE REFERENCES episodes ON DELETE CASCADE,
  -- When its last span came, while it has no episode or no root span.
  waitingSince INTEGER,
  spans BLOB NOT NULL,
  PRIMARY KEY (project, id)
) STRICT;
CREATE INDEX traces_waiting ON traces (waitingSince) WHERE waitingSince IS NOT NULL;

CREATE TRIGGER episodes_insert_announced AFTER INSERT ON episodes WHEN new.project IS NOT NULL BEGIN
  INSERT INTO changes VALUES ('episodes', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER episodes_update_announced AFTER UPDATE ON episodes WHEN new.project IS NOT NULL BEGIN
  INSERT INTO changes VALUES ('episodes', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER episodes_delete_announced AFTER DELETE ON episodes WHEN old.project IS NOT NULL BEGIN
  INSERT INTO changes VALUES ('episodes', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
