"""Scorepads of real tables, from their opening until they become evenings."""
