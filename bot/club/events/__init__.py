"""Events: several rounds at several tables.

`entries` (who takes part), `course` (the start, the rounds and the end), `draw` (who sits with whom) and
`standings` are pure. `runner` commits their steps for one event, and `runners` holds every event.

An event stores its people and its draws, but no scores: standings are read from the ledger. A draw is
committed before its tables open, and a unique index on their origins keeps any from opening twice.
"""
