"""Queues and events on Discord: their messages, and the threads for their tables."""
