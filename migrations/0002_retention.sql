-- Erasures that have been asked for and are not finished. No other record touches this index.
CREATE INDEX records_chores ON records (table_key) WHERE shelf = 'chore';

-- The application that was last seen in each server, and for how long it has been missing since.
CREATE TABLE servers (
    scope TEXT PRIMARY KEY,
    application INTEGER NOT NULL,
    missing_for REAL -- seconds, or NULL while it is there
) WITHOUT ROWID;

-- Inserting a table's key drops the copies of its past that lie outside its records, log and
-- prompts. Whatever else comes to keep such copies adds a trigger of its own to this view.
CREATE VIEW clearances (table_key) AS SELECT NULL WHERE 0;

CREATE TRIGGER clearances_insert INSTEAD OF INSERT ON clearances
BEGIN
    DELETE FROM changes WHERE table_key = NEW.table_key;
    -- A tracker whose phase is unknown is posted afresh, with new buttons.
    UPDATE posts SET phase = '', digest = '' WHERE table_key = NEW.table_key;
END;
