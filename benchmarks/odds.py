"""What dealing and comparing add to the scoring in `odds` and `draw`, on one thread."""

from collections.abc import Iterator

from benchmarks.dealing import random_hands
from benchmarks.report import Row
from benchmarks.timing import baseline_hand, in_turns, seconds
from mronion import draw, odds, score_many

PLAYERS = 7
DEALS = 100_000


def measure() -> Iterator[Row]:
    table = [{"name": f"Player {seat}"} for seat in range(PLAYERS)]
    hands = random_hands(PLAYERS * DEALS)
    for eights_wild in False, True:
        yield _odds(table, hands, eights_wild)
    for eights_wild in False, True:
        yield _draw(eights_wild)


def _odds(table: list[dict[str, str]], hands: bytes, eights_wild: bool) -> Row:
    effects = ["eights_wild"] if eights_wild else []
    whole, ratio = in_turns(
        lambda: odds(table, eights_wild=eights_wild, samples=DEALS, threads=1),
        lambda: score_many(hands, effects=effects),
    )
    return Row(
        f"odds, {PLAYERS} unknown hands, {DEALS:,} deals{', wild' * eights_wild}",
        whole * 1e3,
        "ms",
        ratio=ratio,
        against="the bare scoring's time",
        at_most=2,
    )


def _draw(eights_wild: bool) -> Row:
    taken = seconds(lambda: draw("AS KH 3D 7C 8S", 3, eights_wild=eights_wild, threads=1))
    return Row(
        f"draw against three, default samples{', wild' * eights_wild}",
        taken * 1e3,
        "ms",
        ratio=taken / baseline_hand(),
        against="a baseline hand's time",
        at_most=3000,
    )
