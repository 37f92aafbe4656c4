"""Trains the computer players. Their results are committed, so nobody needs this to play."""
