-- Times are Unix seconds. A seat or ledger row with no user_id is a computer player's.

CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    locale   TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    chosen  TEXT NOT NULL
);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);

-- A table hosts one match. The venue says which program hosts it: the bot, or a terminal.
CREATE TABLE tables (
    id         TEXT PRIMARY KEY,
    venue      TEXT NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    locale     TEXT NOT NULL,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,
    hands      INTEGER NOT NULL,
    pace       TEXT NOT NULL,
    host_id    INTEGER NOT NULL,
    status     TEXT NOT NULL,
    closed_at  REAL,
    next_seed  BLOB NOT NULL
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (venue, channel_id) WHERE status != 'closed';
CREATE INDEX tables_by_channel ON tables (channel_id);

CREATE TABLE seats (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    seat       INTEGER NOT NULL,
    user_id    INTEGER,
    timeouts   INTEGER NOT NULL,
    auto       INTEGER NOT NULL,
    shown_auto INTEGER NOT NULL,
    gone       INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE hands (
    id          INTEGER PRIMARY KEY,
    table_id    TEXT NOT NULL REFERENCES tables (id),
    number      INTEGER NOT NULL,
    seed        BLOB NOT NULL,
    setup       TEXT NOT NULL,
    finished_at REAL,
    UNIQUE (table_id, number)
);
CREATE INDEX hands_by_time ON hands (finished_at);

CREATE TABLE moves (
    hand_id INTEGER NOT NULL REFERENCES hands (id),
    number  INTEGER NOT NULL,
    move    TEXT NOT NULL,
    PRIMARY KEY (hand_id, number)
) WITHOUT ROWID;

CREATE TABLE ledger (
    id      INTEGER PRIMARY KEY,
    hand_id INTEGER NOT NULL REFERENCES hands (id),
    seat    INTEGER NOT NULL,
    user_id INTEGER,
    points  INTEGER NOT NULL,
    won     INTEGER NOT NULL,
    ranked  INTEGER NOT NULL
);
CREATE UNIQUE INDEX settled_once ON ledger (hand_id, seat);

-- The sums of the ledger's ranked rows.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    hands    INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;

-- Where a table's board (user_id 0) and panels are, until its last word has been delivered.
CREATE TABLE messages (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    user_id    INTEGER NOT NULL,
    hand       INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    posted_at  REAL NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
