"""Saves and loads planned tables."""
