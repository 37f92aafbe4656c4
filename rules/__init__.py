"""The rules of the games, as pure functions that need only the standard library.

Each game meets `game.Game`. Its state holds every secret, and its view has no field for another seat's.
A refusal carries a reason code, which a presenter puts into words.

The names that docs/plug-ins.md lists are public, and later releases keep them. The rest is internal.
"""
