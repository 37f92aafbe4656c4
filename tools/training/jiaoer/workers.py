"""Trains in two processes. Each learns from its own hands, and their weights are averaged every round."""

import multiprocessing
import os
from collections import Counter
from collections.abc import Iterator
from multiprocessing.connection import Connection

import numpy as np

from tools.training.jiaoer.course import Course, Results, Weights

WORKERS = 2  # whatever the machine has, so that a seed gives the same weights

# Left to itself, glibc returns every large array's memory to the system, which costs a seventh of the time.
_KEEP_MEMORY = dict.fromkeys(("MALLOC_MMAP_THRESHOLD_", "MALLOC_TRIM_THRESHOLD_"), str(2**30))


def train(seed: int, rounds: int) -> Iterator[tuple[Weights, Results]]:
    """Yield the weights after each round, and the results of its hands."""
    os.environ.update(_KEEP_MEMORY)
    context = multiprocessing.get_context("spawn")
    connections = []
    for number in range(WORKERS):
        ours, theirs = context.Pipe()
        context.Process(target=_work, args=(theirs, [seed, number + 1], rounds), daemon=True).start()
        connections.append(ours)

    weights = Course([seed]).weights
    for _ in range(rounds):
        for connection in connections:
            connection.send(weights)
        learned, results = zip(*(connection.recv() for connection in connections), strict=True)
        weights = {
            name: [np.mean(alike, axis=0) for alike in zip(*(each[name] for each in learned), strict=True)]
            for name in weights
        }
        yield weights, sum(results, Counter())


def _work(connection: Connection, seeds: list[int], rounds: int) -> None:
    course = Course(seeds)
    for done in range(rounds):
        course.weights = connection.recv()
        results = course.round(done / rounds)
        connection.send((course.weights, results))
