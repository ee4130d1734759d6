-- Version 1. Times are RFC 3339, in UTC; lists are JSON.

CREATE TABLE generations (
	id          INTEGER PRIMARY KEY,
	at          TEXT NOT NULL,
	sheets      TEXT NOT NULL,
	targets     TEXT NOT NULL,
	written     TEXT NOT NULL,
	cases       INTEGER NOT NULL,
	skipped     INTEGER NOT NULL,
	unconverted INTEGER NOT NULL
) STRICT;

CREATE TABLE matches (
	id     INTEGER PRIMARY KEY,
	phrase TEXT NOT NULL,
	signal TEXT NOT NULL,
	how    TEXT NOT NULL,
	UNIQUE (phrase, signal, how)
) STRICT;

CREATE TABLE uses (
	generation_id INTEGER NOT NULL REFERENCES generations,
	match_id      INTEGER NOT NULL REFERENCES matches,
	PRIMARY KEY (generation_id, match_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE approvals (
	id      INTEGER PRIMARY KEY,
	at      TEXT NOT NULL,
	text    TEXT NOT NULL,
	meaning TEXT NOT NULL
) STRICT;

CREATE TABLE embeddings (
	model  TEXT NOT NULL,
	text   TEXT NOT NULL,
	vector BLOB NOT NULL, -- little-endian float32s
	PRIMARY KEY (model, text)
) STRICT;

CREATE TABLE answers (
	model   TEXT NOT NULL,
	request BLOB NOT NULL, -- its SHA-256
	answer  TEXT NOT NULL,
	PRIMARY KEY (model, request)
) STRICT;

PRAGMA user_version = 1;
