"""Jiao Er's text, buttons and pictures."""
