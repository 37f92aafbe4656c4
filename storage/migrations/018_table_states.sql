-- What people at a table have said to each proposal. The target is the seat to kick, or -1.
CREATE TABLE votes (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    motion   TEXT NOT NULL,
    target   INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    vote     TEXT NOT NULL,
    PRIMARY KEY (table_id, motion, target, user_id)
) WITHOUT ROWID;

WITH said AS (
    SELECT seats.*, status, closed_for IS 'adjourned' AS is_adjourned FROM tables JOIN seats ON table_id = id
    WHERE user_id > 0 AND (status != 'closed' OR closed_for = 'adjourned')
)
INSERT OR IGNORE INTO votes
SELECT table_id, 'kick', CAST(substr(vote, 6) AS INTEGER), user_id, 'yes' FROM said WHERE vote LIKE 'kick %'
UNION ALL SELECT table_id, vote, -1, user_id, 'yes' FROM said WHERE vote IN ('pause', 'resume')
UNION ALL SELECT table_id, CASE status WHEN 'lobby' THEN 'close' ELSE 'end' END, -1, user_id,
    CASE ending WHEN 'insists' THEN 'insists' ELSE 'yes' END FROM said WHERE vote = 'end' OR ending IS NOT NULL
UNION ALL SELECT table_id, 'adjourn', -1, user_id, 'yes' FROM said WHERE adjourn_by
UNION ALL SELECT table_id, 'next', -1, user_id, 'yes' FROM said WHERE ready AND NOT is_adjourned
UNION ALL SELECT table_id, 'takeup', -1, user_id, CASE WHEN ready THEN 'yes' ELSE 'lapsed' END
    FROM said WHERE (ready OR returned) AND is_adjourned;

-- An invitation now outlasts its answer. Whoever has sat down where others are awaited has said yes.
INSERT OR IGNORE INTO votes
SELECT table_id, 'deal', -1, user_id, 'yes' FROM seats
WHERE user_id > 0 AND table_id IN (SELECT id FROM tables WHERE status = 'lobby' AND owner IS NOT NULL);
INSERT OR IGNORE INTO invitations SELECT table_id, user_id, 0 FROM votes WHERE motion = 'deal';

-- A seat has one presence, and the copy of it that others are shown.
ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE seats (
    table_id       TEXT NOT NULL REFERENCES tables (id),
    seat           INTEGER NOT NULL,
    user_id        INTEGER,
    level          TEXT NOT NULL DEFAULT 'normal',
    presence       TEXT NOT NULL DEFAULT 'playing',
    shown          TEXT NOT NULL DEFAULT 'playing',
    shortcuts      TEXT NOT NULL DEFAULT '',
    joined_at_hand INTEGER NOT NULL DEFAULT 0,
    held_since     INTEGER NOT NULL DEFAULT 0,
    stopped        INTEGER NOT NULL DEFAULT 0,
    bank           REAL NOT NULL DEFAULT 0,
    acted          INTEGER NOT NULL DEFAULT 1,
    helped         INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
INSERT INTO seats
SELECT table_id, seat, user_id, level, presence,
    CASE WHEN gone OR (auto AND shown_auto) THEN presence WHEN shown_auto THEN 'autoplay' ELSE 'playing' END,
    shortcuts, joined_at_hand, held_since, stopped, bank, acted, helped
FROM (
    SELECT *, CASE
        WHEN kicked THEN 'kicked' WHEN gone THEN 'left' WHEN auto AND timeouts >= 2 THEN 'away'
        WHEN auto THEN 'autoplay' WHEN timeouts THEN 'timed out' ELSE 'playing'
    END AS presence FROM old_seats
);
DROP TABLE old_seats;
CREATE INDEX seats_by_user ON seats (user_id);

-- Adjourned is a status of its own. It lasts seven days, and a call back stands for half an hour.
DROP INDEX one_table_a_channel;
DROP INDEX adjourned_tables;
ALTER TABLE tables RENAME COLUMN adjournments TO adjourned_until;
ALTER TABLE tables RENAME COLUMN called_at TO call_ends_at;
UPDATE tables SET adjourned_until = 0, call_ends_at = 0 WHERE adjourned_until AND closed_for IS NOT 'adjourned';
UPDATE tables SET
    status = 'adjourned', adjourned_until = closed_at + 7 * 86400, closed_at = NULL, closed_for = NULL,
    call_ends_at = CASE WHEN call_ends_at THEN call_ends_at + 1800 ELSE 0 END
WHERE closed_for = 'adjourned';
CREATE UNIQUE INDEX one_table_a_channel ON tables (venue, channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX unfinished_tables ON tables (venue) WHERE status != 'closed';

-- Whether a latecomer will not be dealt in after all. The row is kept so that they are told.
ALTER TABLE latecomers ADD COLUMN is_turned_away INTEGER NOT NULL DEFAULT 0;

-- No claims and Auto-drop now end with their hand, and no longer at the next deal.
UPDATE seats SET shortcuts = trim(replace(replace(shortcuts, 'drawn', ''), 'noclaims', ''))
WHERE table_id IN (SELECT id FROM tables WHERE status != 'closed')
    AND NOT EXISTS (SELECT 1 FROM hands WHERE table_id = seats.table_id AND finished_at IS NULL);
