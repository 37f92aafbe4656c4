"""Copies of the database: making them, deleting them in time, and repairing or restoring it."""
