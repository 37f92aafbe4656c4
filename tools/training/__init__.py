"""Trainers for the computer players. Only developers need them."""
