-- A person whose deletion is under way, and the random id that replaces theirs in each server.
CREATE TABLE erasures (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    alias    INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
