"""Choosing when something starts: suggestions, and the questions about a time or a time zone."""
