"""Trains the networks of Zhuoji's hard player by self-play: 100,000 hands, in about half an hour.

It plays in every room and under random house rules (`tables`, `self_play`). The rivals' network learns from
the tiles that were really held, and the endings' network from how each hand ended (`labels`), less the
luck of its draws (`luck`). `course` alternates playing with learning (`lessons`).
"""
