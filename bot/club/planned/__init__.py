"""Planned tables, or plans for short: one table at a fixed time, which any member may propose.

`steps` is pure. `runner` commits those steps for one plan, and `runners` holds every plan.
"""
