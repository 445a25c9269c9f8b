-- Signed-in browsers. "key" is the digest of the id in the cookie, so a copy of this table opens no session.
CREATE TABLE sessions (key TEXT PRIMARY KEY, name TEXT NOT NULL, expiresAt INTEGER NOT NULL) STRICT, WITHOUT ROWID;
