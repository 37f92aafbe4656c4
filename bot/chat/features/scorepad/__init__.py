"""The scorepad of a real table."""
