"""Scores, leaderboards and statistics."""
