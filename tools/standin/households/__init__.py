"""Households, each of which uses one group of the features that store something, round after round."""
