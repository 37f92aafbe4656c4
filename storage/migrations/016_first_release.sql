-- Points that are taken off a person's total when their match is placed. They are in no score.
ALTER TABLE ledger ADD COLUMN penalty INTEGER NOT NULL DEFAULT 0;

-- Release 0.1.0 took a leaver's name off their seat, and placed them as if they had lost whatever the computer then
-- lost there. That becomes a penalty on the last hand that they played, so that their place stays as it is.
CREATE TEMP TABLE counted AS
SELECT ledger.id, table_id, number, seat, user_id, points FROM hands JOIN ledger ON hand_id = hands.id
WHERE table_id IN (SELECT table_id FROM seats WHERE user_id IS NULL OR joined_at_hand)
AND (SELECT sum(sign) FROM ledger WHERE hand_id = hands.id AND ranked);
CREATE INDEX temp.counted_by_seat ON counted (table_id, seat, number);
CREATE TEMP TABLE last_hands AS
SELECT id, table_id, seat, max(number) AS number FROM counted WHERE user_id AND NOT EXISTS (
    SELECT 1 FROM seats WHERE seats.table_id = counted.table_id AND seats.user_id
    AND (seats.user_id = counted.user_id OR (seats.seat = counted.seat AND joined_at_hand <= counted.number))
) GROUP BY table_id, seat;
CREATE INDEX temp.last_hands_by_id ON last_hands (id);
UPDATE ledger SET penalty = (
    SELECT max(0, -coalesce(sum(counted.points), 0)) FROM last_hands JOIN counted USING (table_id, seat)
    WHERE last_hands.id = ledger.id AND counted.number > last_hands.number AND counted.user_id IS NULL
) WHERE id IN (SELECT id FROM last_hands);
DROP TABLE last_hands;
DROP TABLE counted;

-- Every release has stored a hand's figures with its scores.
DROP INDEX lacking_figures;

-- `automatic_moves.py` then fills in `moves.is_automatic`, which takes the rules.
