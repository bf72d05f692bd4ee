"""Timing that other work on the machine disturbs as little as it can."""

from collections.abc import Callable
from functools import cache
from statistics import median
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


def in_turns(
    work: Callable[[], object],
    yardstick: Callable[[], object],
    clock: Callable[[], float] = process_time,
) -> tuple[float, float]:
    """The work's median time, and its median ratio to the yardstick's: noise spoils only a turn."""
    turns = [(seconds(work, 1, clock), seconds(yardstick, 1, clock)) for _ in range(41)]
    return median(own for own, _ in turns), median(own / other for own, other in turns)
