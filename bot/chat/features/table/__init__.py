"""Opening a table, playing at it and running it."""
