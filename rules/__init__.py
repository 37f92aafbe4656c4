"""The games, as pure functions on the standard library alone."""
