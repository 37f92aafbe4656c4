"""What a table wants its board, its panels and its notices to show.

`delivery.py` is the host's front end, and what handlers call to answer with a board or a panel. `screens.py`
has one reader's messages, and `notices.py` the mentions in the channel. `player.py` holds a player's two
panels, their reminders (`nudges.py`), and what they are told if they have no DM (`no_dm.py`).

Each hand has its own board and DM panels, which stay as its settlement after the next deal. A finished
match's messages offer Rematch until another table opens in the channel. A deleted board or panel is posted
afresh at the next change, unless play has stopped.
"""
