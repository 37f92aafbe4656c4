"""Scenes as words, and what people type as moves. It knows nothing of where they are shown."""
