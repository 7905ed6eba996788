-- Replies that Discord would not take yet. A row is written only after a failure.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, even once a row is erased
    table_key TEXT NOT NULL,
    speaker TEXT NOT NULL, -- empty for the clock
    at REAL NOT NULL,
    parcel TEXT NOT NULL -- JSON: the channel, and the reply as everyone there may see it
);

CREATE INDEX posts_channel ON posts (channel);

CREATE TRIGGER clearances_outbox INSTEAD OF INSERT ON clearances
BEGIN
    DELETE FROM outbox WHERE table_key = NEW.table_key;
END;
