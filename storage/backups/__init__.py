"""Copies of the database: making them, deleting them in time, and mending or restoring it.

    copying.py        one copy, read from a snapshot. It gets its name only after it has passed a check
    shelf.py          the copies that the bot keeps. `rotation.py` says for how long
    opening.py        checking the database at a start, and copying it before it is migrated
    repair.py         mending damage to an index or to free space
    restore.py        putting a backup in the database's place
    deletion_list.py  keeping deleted data from coming back with a backup

A plain copy of a running bot's file would lack the newest moves, which are in the `-wal` file beside it.
"""
