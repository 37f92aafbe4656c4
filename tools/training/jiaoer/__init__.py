"""Trains the networks of Jiao Er's hard player by self-play."""
