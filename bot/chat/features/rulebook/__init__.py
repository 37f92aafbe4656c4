"""The rulebook and the calculator."""
