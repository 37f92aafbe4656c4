"""The SQLite database. All SQL lives here, and whether someone may make a change is decided above it.

    database.py       reads, and writes that are on the disk when they return
    database_file.py  checking a file without changing it. `lock.py` keeps a second bot off it
    migrate.py        applying the numbered files in migrations/, which says how to change the schema
    members.py        people's names, which most other queries join
    tables/           tables, hands and moves
    scores/           the ledger, and the standings and ratings that follow from it
    club/, planned/   queues and events; planned tables
    daily/            the daily deal
    evenings/         the totals of real tables. scorepads/ has their hands
    settings/         what people and servers have chosen
    chat/             the bot's messages, mentions and drafts
    privacy/          who may read what, exports and deletions
    backups/          copying, mending and restoring the file

Each `models.py` holds immutable values and no SQL. Those are all that a presenter may import from here.
A hand is stored as its record, a setup and its moves, so restoring, verifying and reviewing all replay it.
In a query, a `+` before a column keeps SQLite from choosing that column's index.
"""

__all__: list[str] = []  # all internal: only the names in docs/plug-ins.md are public
