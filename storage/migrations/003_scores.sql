-- A user_id below zero stands for someone who has deleted their data. It is random, and differs by server.

ALTER TABLE servers RENAME TO old_servers;
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    language TEXT,
    timezone TEXT NOT NULL DEFAULT 'UTC',
    options  TEXT NOT NULL DEFAULT '{}', -- by game
    channels TEXT NOT NULL DEFAULT '[]'  -- where tables may open; none is anywhere
);
INSERT INTO servers (guild_id, language) SELECT guild_id, language FROM old_servers;
DROP TABLE old_servers;

-- Closed seasons. The one after a server's last is running.
CREATE TABLE seasons (
    guild_id  INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    closed_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

-- Servers that the bot has left. Once removal has begun, coming back no longer stops it.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    left_at  REAL NOT NULL,
    is_begun INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX tables_by_server ON tables (guild_id);
CREATE INDEX tables_by_host ON tables (host_id);
CREATE INDEX members_by_user ON members (user_id);

-- A void repeats a hand's rows with sign, points and won negated, so that plain sums stay right.
ALTER TABLE ledger RENAME TO old_ledger;
CREATE TABLE ledger (
    id       INTEGER PRIMARY KEY,
    hand_id  INTEGER NOT NULL REFERENCES hands (id),
    seat     INTEGER NOT NULL,
    user_id  INTEGER,
    points   INTEGER NOT NULL,
    won      INTEGER NOT NULL,
    ranked   INTEGER NOT NULL,
    sign     INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    at       REAL NOT NULL, -- when the hand ended
    season   INTEGER,       -- none for a void that came after its hand's season had closed
    figures  TEXT           -- none until a hand from before this schema has been replayed
);
INSERT INTO ledger
SELECT old_ledger.id, hand_id, seat, user_id, points, won, ranked, 1, guild_id, game, finished_at, 1, NULL
FROM old_ledger JOIN hands ON hands.id = hand_id JOIN tables ON tables.id = table_id;
DROP TABLE old_ledger;
CREATE UNIQUE INDEX settled_once ON ledger (hand_id, seat, sign);
CREATE INDEX ledger_by_server ON ledger (guild_id, at);
CREATE INDEX ledger_by_user ON ledger (user_id, guild_id, game, at, sign) WHERE user_id IS NOT NULL;
CREATE INDEX best_hands ON ledger (user_id, guild_id, game, points) WHERE won = 1 AND ranked;
CREATE INDEX lacking_figures ON ledger (hand_id) WHERE figures IS NULL AND ranked;

CREATE TABLE voids (
    hand_id   INTEGER PRIMARY KEY REFERENCES hands (id),
    user_id   INTEGER NOT NULL,
    reason    TEXT NOT NULL,
    voided_at REAL NOT NULL
);

-- The sums of the ledger's ranked rows, for 'all', 'season 1', 'month 2026-12-01' and 'week 2026-12-21'.
DROP TABLE standings;
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    period   TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    hands    INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, period, user_id)
) WITHOUT ROWID;
WITH
starts (kind, day) AS (
    VALUES ('month', date('now', 'start of month')), ('week', date('now', 'weekday 0', '-6 days'))
),
periods (period, since) AS (
    VALUES ('all', 0), ('season 1', 0)
    UNION ALL SELECT kind || ' ' || day, CAST(strftime('%s', day) AS INTEGER) FROM starts
)
INSERT INTO standings
SELECT guild_id, game, period, user_id, sum(points), count(*), sum(won)
FROM periods JOIN ledger ON ranked AND at >= since GROUP BY guild_id, game, period, user_id;
CREATE INDEX standings_by_points ON standings (guild_id, game, period, points DESC);
CREATE INDEX standings_by_wins ON standings (guild_id, game, period, wins DESC);

-- The sums of the ranked rows' figures.
CREATE TABLE figures (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game     TEXT NOT NULL,
    name     TEXT NOT NULL,
    count    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game, name)
) WITHOUT ROWID;

-- Closed tables with a ranked hand, in the order in which they are rated.
CREATE TABLE matches (
    id       INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables (id),
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL
);
CREATE INDEX matches_by_server ON matches (guild_id, game);

-- Each person's place in a match, and their rating after it.
CREATE TABLE placings (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game     TEXT NOT NULL,
    match_id INTEGER NOT NULL REFERENCES matches (id),
    place    INTEGER NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    matches  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game, match_id)
) WITHOUT ROWID;
CREATE INDEX placings_by_match ON placings (match_id);

-- Each person's latest placing. Merit is the rating, lowered to put the provisional last.
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    rating   INTEGER NOT NULL,
    matches  INTEGER NOT NULL,
    merit    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_merit ON ratings (guild_id, game, merit DESC);

-- After a void, this match and all later ones are still to be rated again.
CREATE TABLE rerating (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    match_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;

-- A row for each deletion since the file was last rewritten.
CREATE TABLE deletions (id INTEGER PRIMARY KEY);
