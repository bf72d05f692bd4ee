"""What a laid-down split is worth, and what it missed."""

from collections.abc import Sequence

from mronion.game.explain.phrases import advantage, spelled_out
from mronion.game.split import Split


def explain_check(faults: Sequence[str], shown: Split, best: Split) -> tuple[str, ...]:
    if faults:
        verdict = [*(f"{reason}." for reason in faults), f"As it lies it has {spelled_out(shown)}."]
        verdict.insert(0, "The split is not legal.")
    else:
        verdict = [f"The split is legal, and has {spelled_out(shown)}."]
    if shown.score == best.score:
        return (*verdict, "No split of these cards does better.")
    return (
        *verdict,
        f"It misses {advantage(best, shown)}.",
        f"The best split has {spelled_out(best)}.",
    )
