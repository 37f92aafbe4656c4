"""Computer players: functions from a seat's view to a move. The same view always gives the same move.

Each game has `simple`, with its easy and normal players, and `hard`, which is also its coach. The hard
players' networks are in `learned/`, run in NumPy, and are trained by `tools/training`.
"""

import os

# The networks are too small to gain from NumPy's threads, which would spin on the cores that the tables need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
