"""Trains the networks of Jiao Er's hard player by self-play: 1,300,000 hands, in about an hour.

A third network, the critic, sees every hand and is used only here. It learns each move's worth from λ-returns
(`self_play`), and the player learns from it which moves are better (`lessons`).

Half of the hands are bid freely (`auction`). In most of the rest a call is imposed, and in 8% one seat is
given a strong hand and a solo contract (`course`). In about a third, the normal player's heuristics play
some of the seats (`sparring`).

The idea of scoring each legal move by self-play is DouZero's (https://arxiv.org/abs/2106.06135), and that
of a critic that sees every hand is PerfectDou's (https://arxiv.org/abs/2203.16406).
"""
