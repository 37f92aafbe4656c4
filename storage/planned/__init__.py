"""Planned tables."""
