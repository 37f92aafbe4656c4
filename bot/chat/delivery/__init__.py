"""Keeping messages up to date. Features reach it through `services.cards` and `services.delivery`."""
