-- A table that a member has fixed a time for. Each week of a weekly one has its own row, until a day after it is over.
CREATE TABLE planned_tables (
    id             TEXT PRIMARY KEY,
    guild_id       INTEGER NOT NULL,
    channel_id     INTEGER NOT NULL,
    locale         TEXT NOT NULL,
    proposer_id    INTEGER NOT NULL, -- 0 once they have gone
    game           TEXT NOT NULL,
    options        TEXT NOT NULL,
    hands          INTEGER NOT NULL,
    pace           TEXT NOT NULL,
    seats          INTEGER NOT NULL,
    is_weekly      INTEGER NOT NULL,
    timezone       TEXT NOT NULL,
    first_at       REAL NOT NULL,
    planned_at     REAL NOT NULL,
    starts_at      REAL NOT NULL,
    stage          TEXT NOT NULL,
    changed_by     INTEGER NOT NULL, -- who last moved it or called it off
    ended_at       REAL NOT NULL,
    stopped_for    TEXT,
    unplayed_weeks INTEGER NOT NULL
);

CREATE TABLE attendees (
    plan_id      TEXT NOT NULL REFERENCES planned_tables (id) ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    number       INTEGER NOT NULL, -- first come first, so the reserves are last
    was_reserve  INTEGER NOT NULL,
    was_moved    INTEGER NOT NULL,
    was_reminded INTEGER NOT NULL,
    PRIMARY KEY (plan_id, user_id)
) WITHOUT ROWID;
