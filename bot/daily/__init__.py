"""The daily deal (每日一局): everyone in a server plays the same deals against the same computers.

    calendar.py   which day it is in a server
    deals.py      choosing a day's deals, and playing the coach's line on each
    play.py       dealing a day, and seating a person at each of its deals in turn
    results.py    all that is read, and who may see it
    standings.py  days, weeks and streaks. `rules.daily` says what a deal scores
    lines.py      the first decision at which two ways of playing a deal differ

A person's go at one day's deals is an attempt. Each of its deals is a private table of one hand, whose origin
names the attempt. Such a table is not live (`Policy.is_live`): it has no alarms, is never published, and is
in memory only while `DailyPlay.picked_up` holds it for one tap. The response to that tap draws the panel, so
playing uses none of Discord's rate limit. A deal's points are in the ledger, committed with its last move.
"""
