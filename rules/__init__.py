"""The games, as pure functions on the standard library alone."""

__all__: list[str] = []  # internal: docs/commands.md says what is public
