"""Zhuoji's computer players. `simple` has the easy and normal ones, and `hard` the hard one.

The hard player estimates how the hand will end, and the table's rules say what each ending is worth. So one
player suits every room and house rule. Its parts are in `learned/`:

1. The rivals' network guesses from discards, melds and declarations what each rival holds and waits on,
   and so what is left in the wall (`rivals`).
2. For each move, the hand is measured against each pattern that it could win with (`plans`), looking one draw
   or pung ahead (`look_ahead`).
3. The endings' network gives the chances that the seat wins, is ready when a rival wins, is not, or is ready
   at a draw. The rules price each ending, and the expected cost of a rival claiming the discard is subtracted
   (`expected_points`, `stakes`).

Self-play seldom reaches the end of the wall. So with no draw left it calculates its move, and with one
left it takes any ready hand (`last_round`). It was not trained on own walls (复式), where it counts the
draws until the first wall runs out. It passes up a win only to discard a wild first, which earns three
times a kept one.

As the coach, it gives as its reason the largest part of the gap between two moves (`factors`,
`explanations`).
"""
