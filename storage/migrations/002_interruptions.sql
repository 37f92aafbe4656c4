ALTER TABLE tables ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
-- Why a table closed, when neither its last hand nor a person closed it.
ALTER TABLE tables ADD COLUMN closed_for TEXT;
UPDATE tables SET hints = 1 WHERE guild_id = 0;

ALTER TABLE seats ADD COLUMN level TEXT NOT NULL DEFAULT 'normal';
ALTER TABLE seats ADD COLUMN kicked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN vote TEXT;

-- Opening a DM costs a request, and Discord refuses a bot that opens many.
CREATE TABLE direct_channels (
    user_id    INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL
);

-- A digest of the commands as each application last registered them.
CREATE TABLE registrations (
    application_id INTEGER PRIMARY KEY,
    digest         TEXT NOT NULL
);
