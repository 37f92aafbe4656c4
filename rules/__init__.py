"""The rules of the games, as pure functions that need only the standard library.

The names that docs/plug-ins.md lists are public, and later releases keep them. The rest is internal.
"""
