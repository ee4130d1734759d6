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

PRAGMA user_version = 2;
