"""Paizhuo: tables, computer players, presentation, Discord and the command line."""

__all__: list[str] = []  # internal: docs/commands.md says what is public
