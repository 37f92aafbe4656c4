-- The channel that a hand was played in, which decides who may see it, or 0 if that is not known.
ALTER TABLE hands ADD COLUMN channel_id INTEGER NOT NULL DEFAULT 0;
-- A match that has been taken up may have moved. Only its latest hand is sure to be from where it is now.
UPDATE hands SET channel_id = (
    SELECT tables.channel_id FROM tables WHERE tables.id = hands.table_id AND (
        adjournments <= (closed_for IS 'adjourned' OR closed_for IS 'lapsed')
        OR hands.number = (SELECT max(number) FROM hands own WHERE own.table_id = tables.id)
    )
    UNION ALL SELECT 0
) WHERE table_id IN (SELECT id FROM tables WHERE guild_id);

-- Likewise where an evening was entered, and the language of its card.
ALTER TABLE evenings ADD COLUMN channel_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE evenings ADD COLUMN locale TEXT NOT NULL DEFAULT 'en';

-- Public threads that have held a table or an evening. Discord stops listing one once it is archived.
CREATE TABLE threads (
    id        INTEGER PRIMARY KEY,
    guild_id  INTEGER NOT NULL,
    parent_id INTEGER NOT NULL
);
CREATE INDEX threads_by_parent ON threads (parent_id);
INSERT OR IGNORE INTO threads
SELECT tables.channel_id, tables.guild_id, events.channel_id
FROM tables JOIN events ON owner = 'event' AND events.id = substr(owner_key, 1, instr(owner_key, ' ') - 1);

-- One for each deletion of a person or a server that this file has been through.
CREATE TABLE fingerprints (fingerprint TEXT PRIMARY KEY) WITHOUT ROWID;

-- The seconds for which the bot has run, and known that it is not in the server. No date is needed.
ALTER TABLE departures RENAME TO old_departures;
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    waited   REAL NOT NULL DEFAULT 0,
    is_begun INTEGER NOT NULL DEFAULT 0
);
INSERT INTO departures (guild_id, is_begun) SELECT guild_id, is_begun FROM old_departures;
DROP TABLE old_departures;

-- Why Discord has refused the commands, until it takes them.
ALTER TABLE registrations ADD COLUMN refusal TEXT;

-- UTC may have been nobody's choice, and an offset may have its sign reversed, so both are asked about again.
CREATE TEMP VIEW offsets AS
SELECT timezone FROM (SELECT timezone FROM servers UNION SELECT timezone FROM events)
WHERE timezone GLOB 'Etc/*' OR timezone GLOB 'GMT*'
OR timezone IN ('UTC', 'UCT', 'Universal', 'Zulu', 'Greenwich', 'EST', 'MST', 'HST');
UPDATE servers SET has_timezone = 0 WHERE timezone IN offsets;
UPDATE events SET timezone = '' WHERE timezone IN offsets;
DROP VIEW offsets;

-- Discord gives every ordinary server en-US, so that was nobody's choice either. It becomes the opener's.
CREATE TEMP VIEW languages AS
SELECT guild_id, user_id, coalesce(json_extract(chosen, '$.language'), nullif(locale, '')) AS language
FROM members LEFT JOIN preferences USING (user_id);
UPDATE tables SET locale = coalesce(
    (SELECT language FROM languages WHERE guild_id = tables.guild_id AND user_id = host_id), locale
) WHERE locale = 'en-US' AND guild_id;
UPDATE events SET locale = coalesce(
    (SELECT language FROM languages WHERE guild_id = events.guild_id AND user_id = organiser_id), locale
) WHERE locale = 'en-US';
UPDATE evenings SET locale = coalesce(
    (SELECT language FROM servers WHERE guild_id = evenings.guild_id),
    (SELECT language FROM languages WHERE guild_id = evenings.guild_id AND user_id = entered_by),
    locale
);
DROP VIEW languages;

-- An event could write back someone who deleted their data just as they were being added to it.
CREATE TEMP VIEW written_back AS
SELECT id AS event_id, user_id
FROM events JOIN (SELECT event_id, user_id FROM draws UNION SELECT event_id, user_id FROM entrants) ON event_id = id
WHERE user_id > 0 AND (guild_id, user_id) NOT IN (SELECT guild_id, user_id FROM members);
INSERT INTO deletions SELECT NULL FROM written_back LIMIT 1;
DELETE FROM entrants WHERE (event_id, user_id) IN (SELECT * FROM written_back);
UPDATE draws SET user_id = -1 - abs(random() / 2) WHERE (event_id, user_id) IN (SELECT * FROM written_back);
DROP VIEW written_back;
