-- Scorepads of real tables. One is deleted when it is closed, since its evening then has its totals.
CREATE TABLE scorepads (
    id           INTEGER PRIMARY KEY, -- random, so that an old button never meets another pad
    guild_id     INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    locale       TEXT NOT NULL,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL,
    opened_by    INTEGER NOT NULL,
    changed_at   REAL NOT NULL,
    revision     INTEGER NOT NULL, -- counts the hands entered, corrected and undone
    said_dealer  INTEGER,          -- of the coming hand, if it is not whom the rules would have
    undone_hand  INTEGER,          -- its number, if the latest change undid one
    undone_by    INTEGER
);
CREATE INDEX scorepads_by_server ON scorepads (guild_id);

CREATE TABLE scorepad_players (
    pad_id     INTEGER NOT NULL REFERENCES scorepads (id) ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    user_id    INTEGER NOT NULL, -- 0 for a guest
    guest_key  TEXT NOT NULL,    -- as in evening_totals
    guest_name TEXT NOT NULL,
    PRIMARY KEY (pad_id, seat)
) WITHOUT ROWID;

CREATE TABLE scorepad_hands (
    pad_id         INTEGER NOT NULL REFERENCES scorepads (id) ON DELETE CASCADE,
    number         INTEGER NOT NULL,
    id             INTEGER NOT NULL, -- the pad's revision when it was entered or corrected
    entered_by     INTEGER NOT NULL,
    entered_at     REAL NOT NULL,
    is_corrected   INTEGER NOT NULL,
    facts          TEXT NOT NULL,    -- in its game's own form; empty for plain points
    answers        TEXT NOT NULL,    -- that gave those facts, for a correction to go on from
    weekday        INTEGER NOT NULL,
    dealer         INTEGER NOT NULL,
    is_dealer_said INTEGER NOT NULL,
    streak         INTEGER NOT NULL,
    points         TEXT NOT NULL,    -- a JSON list, by seat
    next_dealer    INTEGER,
    PRIMARY KEY (pad_id, number)
) WITHOUT ROWID;
