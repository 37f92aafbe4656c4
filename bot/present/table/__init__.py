"""The screens of a live table. `screens.table_screen` is the way in.

The board is the message that everyone in the channel sees, and a panel is one player's private message. Both
are laid out here, from parts that the game's presenter gives.
"""
