"""Finished hands, and the coach."""
