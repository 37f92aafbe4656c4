-- One table for every message that the bot keeps up to date. The user is 0 unless the message is one person's.
ALTER TABLE messages RENAME TO old_messages;
CREATE TABLE messages (
    message_id INTEGER PRIMARY KEY,
    kind       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    role       TEXT NOT NULL,
    user_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    occasion   TEXT NOT NULL,
    posted_at  REAL NOT NULL,
    stage      TEXT NOT NULL,
    UNIQUE (kind, subject, role, user_id)
);
CREATE INDEX messages_by_user ON messages (user_id);

-- Only a message of the hand in play is kept, or the one for all the hands that its reader sits out. An earlier one
-- is a settlement, and a match's closing card was stored as one hand more.
INSERT OR REPLACE INTO messages
SELECT message_id, 'table', table_id, 'hand ' || hand, user_id, guild_id, old.channel_id, '', posted_at, 'live'
FROM old_messages old JOIN tables ON tables.id = table_id
WHERE hand = coalesce(
    (SELECT held_since FROM seats WHERE seats.table_id = old.table_id AND seats.user_id = old.user_id AND held_since),
    (SELECT max(number) FROM hands WHERE hands.table_id = old.table_id),
    1
);

INSERT OR REPLACE INTO messages
SELECT message_id, 'table', table_id, kind, user_id * (kind != 'lobby full'), guild_id, notices.channel_id, '', 0, 'live'
FROM notices JOIN tables ON tables.id = table_id;

INSERT OR REPLACE INTO messages
SELECT message_id, CASE role WHEN 'queue' THEN 'queue' ELSE 'event' END, owner_id, role, 0,
    coalesce((SELECT guild_id FROM events WHERE id = owner_id), (SELECT guild_id FROM queued WHERE queue_id = owner_id), 0),
    channel_id, occasion, 0, CASE WHEN is_last THEN 'last' ELSE 'live' END
FROM cards WHERE owner_id IN (SELECT owner_id FROM cards WHERE NOT is_last);

DROP TABLE old_messages;
DROP TABLE notices;
DROP TABLE cards;
