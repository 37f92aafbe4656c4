"""When a table moves by itself, and how it keeps that timing from giving a hand away.

    deadlines.py       each phase's countdown, and the alarms that end it
    instant_moves.py   the moves that take no time
    shortcuts.py       what a player has decided before being asked
    decision_times.py  how long a person takes, for automatic moves to copy. `past_decisions.py` stores it
    false_waits.py     waiting for an answer that nobody is giving

A question is secret if being asked it says something of one's hand, as a chance to pung does.

What is hidden:

- Seats that are asked together share one countdown and have no time bank, so neither shows who was asked.
  A timeout on a secret question is not shown until that seat's next turn, or the end of the hand.
- A computer, autoplay, a shortcut or a pass made ahead answers a secret question in the same commit as the
  move that raised it. So the table waits only while a person decides, and false waits look just like that.
- In turn, a shortcut's move waits for a time drawn from that person's own recent decisions of the same kind.
  A pass that everyone can see to be forced takes no time.
- A pass made ahead is in nobody else's scene. Auto-pass answers at once as often as that person passes ahead.

What still shows, as benchmarks/timing.py measures:

- A wait after a discard makes it likelier that a person could claim, and no wait means that none was asked.
- Someone who passes ahead more readily when they cannot beat a play tells that much, as at a real table.
- Autoplay that takes over after one visible timeout tells that the seat missed a claim before it.
- A shortcut waits at most 20 s, or three quarters of the clock, so a slower move is the person's own.
  Until they have been timed, its wait is a guess of about 3.5 s.
"""
