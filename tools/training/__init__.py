"""Trains the hard players' networks. The weights are committed, so nobody needs this to play.

Each game's package starts from random weights, uses two cores, and replaces the weights in `bot/players`.
The same seed gives the same weights, with the same NumPy and processor.
"""
