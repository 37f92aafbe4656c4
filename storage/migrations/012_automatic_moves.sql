-- Whether a timeout, a shortcut or a computer made the move, so that a review does not hold it against a person.
-- It is NULL for moves from before this was kept.
ALTER TABLE moves ADD COLUMN is_automatic INTEGER;
