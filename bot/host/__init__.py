"""Runs tables: lobbies, seats, matches and their clocks. It knows no game by name, and nothing of Discord.

`Host` is this machinery. A table's host, as in `host_id`, is the person in charge of that table.

    host.py              builds the parts, and starts and stops every clock
    parts/               what a front end can ask for: lobbies, seating, play, moderating and adjourning
    registry.py          `host.tables`: finds tables, and gives their scenes
    runner.py            changes one table, a step at a time
    table/               a table as a value, and the pure steps that change it
    timing/              what a table does by itself, and when
    computer_players.py  which computer player moves for a seat
    front_end.py         what shows the tables. `origins.py` is what hears of them in the club

The way of a move:

1. A front end calls `parts/play.py`, which finds the table and checks that the seat is the user's.
   A timeout or a computer's move starts instead from one of the runner's alarms.
2. `runner.py` takes the table's lock.
3. `table/steps/match.py` refuses a stale `Prompt`, has the game's rules play the move, and settles the hand
   if that ends it.
4. `storage/tables/journal.py` commits what changed. A hand's last move and its scores are one transaction.
5. The runner sets its alarms. `table/scenes.py` makes a `Scene` for the channel and one for each person,
   and the front end publishes them.

So nothing is shown until it is on the disk, and a killed process loses no move that it has acknowledged.
A start replays each table's hand from its record. Countdowns, phrases, false waits and passes made ahead are
not stored, so every open decision then has its whole time again. A table that cannot be replayed, or whose
alarm raises an error, is closed as damaged: its finished hands count, and its rows stay for the operator.
"""
