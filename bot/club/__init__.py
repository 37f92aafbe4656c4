"""Gets people to tables: queues, events and planned tables. It knows no game by name.

Each is the `Origin` of its tables. It asks its front end for a place, usually a thread, and has the host open
a table there that invites its people. That table is like any other, except that no person hosts it.

    queues.py      who is waiting, and a table for each full group
    calls.py       calling those who are free to a lobby that is short of players
    events/        several rounds at several tables
    planned/       one table at a fixed time
    runner.py      what one event and one planned table share. `runners.py` holds all those of a kind
    schedule.py    when a reminder or a start is due, and when it has been missed
    lobby_list.py  changing whom a lobby waits for, which is how dropouts go and reserves come in
    context.py     what they all work with, and `ClubFrontEnd`, which shows them

Whenever it is woken, each compares what is stored with the tables that exist, and does what is missing. So a
restart needs no recovery of its own. A one-off notice, such as that a place in a queue has lapsed, is sent
after its commit, so a crash between the two loses it.
"""
