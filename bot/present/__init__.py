"""Turns scenes into screens, and typed text into moves. It knows nothing of where they are shown."""
