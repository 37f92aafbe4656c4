"""Asking people to a lobby: by name, or because they have said that they are free."""
