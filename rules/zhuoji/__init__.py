"""Zhuoji mahjong (贵阳捉鸡). Start at `game`, which joins the rest.

`deal` makes a `state`, `legal` lists its moves, `course` plays one, and `refusal` says why another is
refused. At the end, `facts` sums the hand up, and `settlement` prices it with `winnings` and `chickens`.
`hand` evaluates a seat's tiles through `shapes` and `fits`. `view` is what one seat may know.
"""
