"""Damage to a database file."""

import sqlite3
from contextlib import closing


def flip_bit(path, name, back=2):
    """Flip one bit near the end of the first page of an index or a table, and return the file's new bytes."""
    with closing(sqlite3.connect(path)) as connection:
        ((end_of_page,),) = connection.execute(
            "SELECT rootpage * page_size FROM sqlite_master, pragma_page_size WHERE name = ?", (name,)
        )
    data = bytearray(path.read_bytes())
    data[end_of_page - back] ^= 1
    path.write_bytes(data)
    return bytes(data)
