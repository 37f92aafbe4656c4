"""Planned tables: one table at a fixed time, which any member may propose."""
