-- Each time in the last day that one person has made the bot notify another. The sender is a fingerprint of their
-- id, so that deleting their data does not give them a new allowance. The topic names the message.
CREATE TABLE pings (
    user_id       INTEGER NOT NULL,
    sender        TEXT NOT NULL,
    topic         TEXT NOT NULL,
    is_invitation INTEGER NOT NULL,
    is_sent       INTEGER NOT NULL,
    at            REAL NOT NULL
);
CREATE INDEX pings_by_user ON pings (user_id);
CREATE INDEX pings_by_sender ON pings (sender);

-- On whose account someone is asked to a table or mentioned about an event: 0 for their own, and -1 for that of
-- someone who has deleted their data. Those who were picked together in a lobby share a batch, from 1.
ALTER TABLE invitations ADD COLUMN asked_by INTEGER NOT NULL DEFAULT 0;
ALTER TABLE invitations ADD COLUMN batch INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN asked_by INTEGER NOT NULL DEFAULT 0;

-- Whether someone in a queue wants to be called to any lobby that needs their game.
ALTER TABLE queued ADD COLUMN is_on_call INTEGER NOT NULL DEFAULT 0;
