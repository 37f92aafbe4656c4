-- A server's deals of one game on one date. It keeps the rules and the hours with which it was dealt.
CREATE TABLE daily_days (
    id        INTEGER PRIMARY KEY,
    guild_id  INTEGER NOT NULL,
    date      TEXT NOT NULL,
    game      TEXT NOT NULL,
    options   TEXT NOT NULL,
    ends_at   REAL NOT NULL, -- after which no attempt begins
    closes_at REAL NOT NULL, -- after which none goes on
    UNIQUE (guild_id, date, game)
);

CREATE TABLE daily_deals (
    day_id       INTEGER NOT NULL REFERENCES daily_days (id) ON DELETE CASCADE,
    number       INTEGER NOT NULL,
    coach_points INTEGER NOT NULL,
    seed         BLOB NOT NULL,
    coach_moves  TEXT NOT NULL, -- every seat's, with the coach in the person's seat
    PRIMARY KEY (day_id, number)
);

-- Each deal of an attempt is a private table, whose `owner_key` is the attempt's id and the deal's number.
-- So an id is never used again.
CREATE TABLE daily_attempts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    day_id    INTEGER NOT NULL REFERENCES daily_days (id) ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    recency   INTEGER NOT NULL DEFAULT 0, -- highest for the one whose panel its person saw last
    is_shared INTEGER NOT NULL DEFAULT 0,
    UNIQUE (day_id, user_id)
);
CREATE INDEX daily_attempts_by_user ON daily_attempts (user_id, recency);

-- Where a server's card is posted each day.
CREATE TABLE daily_posts (
    guild_id   INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    locale     TEXT NOT NULL,
    game       TEXT NOT NULL, -- empty for every game
    since      TEXT NOT NULL  -- a date
);

-- A daily deal's table holds no channel.
DROP INDEX one_table_a_channel;
CREATE UNIQUE INDEX one_table_a_channel ON tables (venue, channel_id)
WHERE status IN ('lobby', 'playing') AND owner IS NOT 'daily';
