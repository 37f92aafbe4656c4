"""Trains the networks of Zhuoji's hard player by self-play."""
