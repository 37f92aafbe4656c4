-- For the leaderboard by average. The condition is `LEAST_HANDS`, and the last two columns spare each
-- entry a look at its row.
CREATE INDEX standings_by_average
ON standings (guild_id, game, period, room, 1.0 * points / hands DESC, user_id, points, hands) WHERE hands >= 20;

-- A digest of the emojis that each application had, and of the art, when they were last found to match.
CREATE TABLE emoji_checks (
    application_id INTEGER PRIMARY KEY,
    digest         TEXT NOT NULL
);
