"""Jiao Er in words."""
