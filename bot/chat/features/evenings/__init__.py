"""/record: the totals of an evening at a real table, which a second player confirms.

The typed totals are a sheet, and players who are not in the server are guests. The scorepad chooses its
players with `players.py`, and closes into an evening.
"""
