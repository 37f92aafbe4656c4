"""The daily deal, which `bot.daily` runs.

`pages.py` has /daily and its results, `play.py` the deals themselves, and `posted_card.py` the card that a
server can have posted each day.
"""
