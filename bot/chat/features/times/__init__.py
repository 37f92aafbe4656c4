"""Choosing when something starts, in the sender's own time zone."""
