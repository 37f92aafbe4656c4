"""Paizhuo: tables, computer players, presentation, Discord and the command line.

Each part imports only those below it, in the order that the layers contract in pyproject.toml gives.
`app` wires the parts together, and `games` lists the games. `scene`, `club_scene` and `daily_scene` hold the
values that the host, the club and the daily deal hand to a presenter.
"""

__all__: list[str] = []  # all internal: only the names in docs/plug-ins.md are public
