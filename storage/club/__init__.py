"""Saves and loads queues and events."""
