"""/queue and /event, and their buttons."""
