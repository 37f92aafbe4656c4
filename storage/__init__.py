"""The SQLite database. All SQL lives here."""

__all__: list[str] = []  # internal: docs/commands.md says what is public
