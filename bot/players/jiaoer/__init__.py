"""Jiao Er's computer players. `simple` has the easy and normal ones, and `hard` the hard one.

The hard player has two networks, in `learned/`:

- The player gives each legal play a chance of winning, and guesses who is on its side. It is told the hand
  that the play leaves and how that splits, the cards still out, any open hand, how likely each seat is to
  beat each play, and what each seat has played, beaten and let stand.
- The bidder gives, for each bid, the chances of winning and losing every contract that may follow. The
  table's stakes turn those into points (`bids`).

无敌 is too rare to learn, so `wudi` calculates its chance. Whatever they would otherwise choose, neither the
hard nor the normal player makes one of the `blunders`, such as missing a certain win.

A network cannot say why it chose a move. So the coach's reasons are facts about the move that a player can
check (`explanations`), and not necessarily what weighed most.
"""
