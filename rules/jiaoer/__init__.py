"""Jiao Er (潮汕叫二). Start at `game`, which joins the rest.

`deal` makes a `state`, `bidding` and then `course` play its moves, and `settlement` prices it.
`plays` says which cards make a play and what beats it. `view` is what one seat may know.
"""
