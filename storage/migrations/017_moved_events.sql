-- Whether an event's start has ever been changed. One that was moved back has its planned start again.
ALTER TABLE events ADD COLUMN was_moved INTEGER NOT NULL DEFAULT 0;
UPDATE events SET was_moved = starts_at != planned_at;
