"""One table as a value, and the pure steps that change it.

    state.py      `Table`: its stored rows, its hand with every secret, and what is held only in memory
    phases.py     which phase may follow which
    presence.py   who is still playing
    proposals.py  who must agree to what. Every agreement is a `Proposal`, counted as a `Ballot`
    ranking.py    whether a table is ranked, and in which room
    scenes.py     what each person may see
    steps/        functions from a table to a table

The phases, the seat and the votes are declared in `storage.tables.models`. What differs between the kinds of
table is in `bot.policy`.
"""
