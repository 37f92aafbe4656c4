-- Where each person is in each game's lessons. A row is replaced at each step, so the highest id is their latest.
CREATE TABLE bookmarks (
    id       INTEGER PRIMARY KEY,
    user_id  INTEGER NOT NULL,
    game     TEXT NOT NULL,
    lesson   TEXT NOT NULL,
    step     INTEGER NOT NULL,
    finished TEXT NOT NULL,
    UNIQUE (user_id, game)
);

-- The servers in which the bot will not say hello again. Those that it is in already need none.
CREATE TABLE greetings (guild_id INTEGER PRIMARY KEY);
INSERT INTO greetings SELECT guild_id FROM members WHERE guild_id UNION SELECT guild_id FROM servers;
