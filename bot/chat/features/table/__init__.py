"""Opening a table, playing at it and running it.

`commands.py` has the /table group, some of whose commands belong to other features. `panel.py` takes tapped
moves, and `moves.py` typed ones. Both serve a daily deal too.
"""
