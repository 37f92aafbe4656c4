"""Computer players: functions from a seat's view to a move."""

import os

# The networks are too small to gain from NumPy's threads, which would spin on the cores that the tables need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
