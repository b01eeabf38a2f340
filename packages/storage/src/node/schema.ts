/**
 * The steps that build the database. `PRAGMA user_version` counts those that have run. A step that
 * has been released never changes: add another.
 */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE games (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE saves (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE documents (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE summaries (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE unknown (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE damaged (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);

  CREATE TABLE entries (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    fingerprint TEXT NOT NULL,
    value TEXT NOT NULL
  );
  CREATE INDEX entries_by_fingerprint ON entries (fingerprint);

  -- What queries filter and sort by. It is apart from the entries so that a scan reads few pages.
  CREATE TABLE figures (
    position INTEGER PRIMARY KEY,
    player TEXT NOT NULL, board TEXT NOT NULL, outcome TEXT NOT NULL, noFlag INTEGER NOT NULL,
    at INTEGER NOT NULL, won INTEGER NOT NULL,
    timeMs NUMERIC, bbbv INTEGER, solvedBbbv INTEGER, bbbvPerSecond REAL, efficiency REAL,
    clicks INTEGER, "left" INTEGER, "right" INTEGER, "double" INTEGER,
    openings INTEGER, islands INTEGER, zini INTEGER,
    effectiveClicks INTEGER, correctness REAL, throughput REAL, estimatedMs REAL,
    rqp REAL, qg REAL, stnb REAL, path REAL,
    id TEXT NOT NULL
  );
  CREATE INDEX figures_by_date ON figures (at, id, player, board, outcome, noFlag);
  CREATE INDEX figures_by_player ON figures (player, at, id, board, outcome, noFlag);
  `,
];
