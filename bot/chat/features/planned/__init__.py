"""Fixing a time for one table."""
