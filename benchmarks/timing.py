"""Timing that other work on the machine disturbs as little as it can."""

from collections.abc import Callable
from functools import cache
from time import process_time

from benchmarks import baseline
from benchmarks.dealing import random_hands


def seconds(
    work: Callable[[], object], repeats: int = 5, clock: Callable[[], float] = process_time
) -> float:
    """The least time that the work takes, by default on the processor and not on the wall."""

    def once() -> float:
        start = clock()
        work()
        return clock() - start

    return min(once() for _ in range(repeats))


@cache
def baseline_hand() -> float:
    """The seconds that the baseline takes over one random hand."""
    count = 2000
    hands = random_hands(count)
    return seconds(lambda: baseline.splits(hands)) / count
