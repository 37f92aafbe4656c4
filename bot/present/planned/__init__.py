"""The messages of planned tables."""
