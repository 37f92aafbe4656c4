"""Jiao Er as pictures."""
