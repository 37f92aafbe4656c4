-- What a question is about, when that is too long for its button's id. A person has one of each kind.
CREATE TABLE drafts (
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    body TEXT NOT NULL,
    saved_at REAL NOT NULL,
    PRIMARY KEY (user_id, kind)
) WITHOUT ROWID;
