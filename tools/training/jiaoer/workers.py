"""Trains in two processes. Each learns from its own hands, and their weights are averaged every round."""

from collections import Counter
from collections.abc import Iterator
from multiprocessing.connection import Connection

import numpy as np

from tools.training.jiaoer.course import Course, Results, WeightsByName
from tools.training.processes import WORKERS, worker_context


def train(seed: int, rounds: int) -> Iterator[tuple[WeightsByName, Results]]:
    """Yield the weights after each round, and the results of its hands."""
    context, connections = worker_context(), []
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
