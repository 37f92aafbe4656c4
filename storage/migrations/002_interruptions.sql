ALTER TABLE tables ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
-- Why a table closed, when neither its last hand nor a person closed it.
ALTER TABLE tables ADD COLUMN closed_for TEXT;
UPDATE tables SET hints = 1 WHERE guild_id = 0;

ALTER TABLE seats ADD COLUMN level TEXT NOT NULL DEFAULT 'normal';
ALTER TABLE seats ADD COLUMN kicked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN vote TEXT;
