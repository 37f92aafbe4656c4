"""Jiao Er's computer players."""
