"""Fits the networks of Zhuoji's hard player on self-play: `python -m tools.training.zhuoji`."""
