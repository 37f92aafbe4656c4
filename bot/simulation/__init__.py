"""Plays hands without people, to check the rules' invariants and to measure computer players."""
