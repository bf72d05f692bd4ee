"""What a laid-down split is worth, and what it missed."""

from collections.abc import Iterator, Sequence

from mronion.game.explain.phrases import advantage, spelled_out
from mronion.game.solver import Shown
from mronion.game.split import Kind, Split


def explain_check(faults: Sequence[str], shown: Shown, best: Split) -> Iterator[str]:
    split = shown.split
    if faults:
        yield "The split is not legal."
        yield from (f"{reason}." for reason in faults)
        if None in shown.made and Kind.POINTS.exists_under(split.rules):
            yield "A group that makes nothing is void, and its cards count only as leftovers."
        yield f"As it lies, the split has {spelled_out(split)}."
    else:
        yield f"The split is legal, and has {spelled_out(split)}."
    if split.score == best.score:
        yield "No split of these cards does better."
    else:
        yield f"It misses {advantage(best, split)}."
        yield f"The best split has {spelled_out(best)}."
