-- Set when a guest is merged, on their totals in seasons that have closed. Those keep a line of their own there.
ALTER TABLE evening_totals ADD COLUMN closed_line INTEGER;

-- A member has been asked whether a guest's evenings are theirs.
CREATE TABLE guest_offers (
    id         INTEGER PRIMARY KEY, -- random, so that an old button never meets another request
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    locale     TEXT NOT NULL,
    guest_key  TEXT NOT NULL,
    guest_name TEXT NOT NULL,
    user_id    INTEGER NOT NULL,
    asked_by   INTEGER NOT NULL,
    asked_at   REAL NOT NULL
);
