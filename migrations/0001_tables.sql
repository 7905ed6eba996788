-- A table is named by its server (or a DM's person) and its home channel: "scope/channel".

PRAGMA application_id = 0x526F6E64; -- "Rond"

-- Present state. A record is JSON, and its shelf says what type it is.
CREATE TABLE records (
    table_key TEXT NOT NULL,
    shelf TEXT NOT NULL,
    key NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (table_key, shelf, key)
) WITHOUT ROWID;

-- What was said. A table's highest seq is its revision, so a writer with a stale view collides.
CREATE TABLE log (
    table_key TEXT NOT NULL,
    seq INTEGER NOT NULL,
    event TEXT, -- the message, interaction or button behind the row; it acts once
    at REAL NOT NULL,
    author TEXT NOT NULL,
    text TEXT NOT NULL,
    readers TEXT, -- a JSON list of people, or NULL for everyone
    notice TEXT NOT NULL, -- what everyone else sees of a secret
    topic TEXT NOT NULL, -- rows on one topic are the stages of one message
    PRIMARY KEY (table_key, seq)
) WITHOUT ROWID;
CREATE UNIQUE INDEX log_event ON log (event) WHERE event IS NOT NULL;

-- The undo stack. Undoing or redoing a change swaps its image with the records that it names.
CREATE TABLE changes (
    table_key TEXT NOT NULL,
    seq INTEGER NOT NULL,
    author TEXT NOT NULL,
    summary TEXT NOT NULL,
    rolled INTEGER NOT NULL,
    undone INTEGER NOT NULL,
    image TEXT NOT NULL,
    UNIQUE (table_key, seq)
);
CREATE INDEX changes_undone ON changes (table_key, seq) WHERE undone;

CREATE TRIGGER changes_keep_100 AFTER INSERT ON changes
BEGIN
    DELETE FROM changes WHERE table_key = NEW.table_key AND undone;
    DELETE FROM changes WHERE table_key = NEW.table_key AND seq <= (
        SELECT seq FROM changes WHERE table_key = NEW.table_key ORDER BY seq DESC LIMIT 1 OFFSET 100
    );
END;

-- What a message's buttons do, and what a sealed message holds.
CREATE TABLE prompts (
    id TEXT PRIMARY KEY,
    table_key TEXT NOT NULL,
    at REAL NOT NULL,
    prompt TEXT NOT NULL
);

-- Messages that are edited as play goes on: the tracker, open attacks, calls for a roll.
CREATE TABLE posts (
    table_key TEXT NOT NULL,
    topic TEXT NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    phase TEXT NOT NULL,
    prompt TEXT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (table_key, topic)
) WITHOUT ROWID;
CREATE INDEX posts_message ON posts (message);

CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Everything that a command stores is one INSERT into this view. That makes it one transaction
-- and one trip to the database's thread, where a statement for each part would take six.
CREATE VIEW commits (table_key, at, author, entries, writes, change, prompts)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;

CREATE TRIGGER commits_insert INSTEAD OF INSERT ON commits
BEGIN
    INSERT INTO log
    SELECT NEW.table_key, json_extract(value, '$.seq'), json_extract(value, '$.event'), NEW.at,
        NEW.author, json_extract(value, '$.text'), json_extract(value, '$.readers'),
        json_extract(value, '$.notice'), json_extract(value, '$.topic')
    FROM json_each(NEW.entries);

    DELETE FROM records WHERE table_key = NEW.table_key AND (shelf, key) IN (
        SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]')
        FROM json_each(NEW.writes) WHERE json_type(value, '$[2]') = 'null'
    );
    INSERT INTO records
    SELECT NEW.table_key, json_extract(value, '$[0]'), json_extract(value, '$[1]'),
        json_extract(value, '$[2]')
    FROM json_each(NEW.writes) WHERE json_type(value, '$[2]') != 'null'
    ON CONFLICT DO UPDATE SET record = excluded.record;

    INSERT INTO changes
    SELECT NEW.table_key, json_extract(NEW.change, '$.seq'), json_extract(NEW.change, '$.author'),
        json_extract(NEW.change, '$.summary'), json_extract(NEW.change, '$.rolled'),
        json_extract(NEW.change, '$.undone'), json_extract(NEW.change, '$.image')
    WHERE NEW.change IS NOT NULL
    ON CONFLICT DO UPDATE SET undone = excluded.undone, image = excluded.image;

    INSERT INTO prompts SELECT key, NEW.table_key, NEW.at, value FROM json_each(NEW.prompts);
END;
