-- How long a person took over their latest decisions, as JSON. Moves that are made for them take as long.
CREATE TABLE decision_times (
    user_id INTEGER PRIMARY KEY,
    times   TEXT NOT NULL
);
