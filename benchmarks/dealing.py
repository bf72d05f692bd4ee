"""Distinct random hands of the standard deck, encoded and laid end to end."""

import random
from collections.abc import Iterable

from benchmarks.baseline import HAND
from mronion import Effect, Rules, encode
from tests.support.hands import meeting_needs

_DECK = Rules().pack.cards
_BYTES = encode(_DECK)


def random_hands(count: int, seed: int = 0) -> bytes:
    rng = random.Random(seed)
    return _distinct(iter(lambda: bytes(rng.sample(_BYTES, HAND)), None), count)


def hands_for(effect: Effect, count: int) -> bytes:
    """Random, but for the cards that the effect needs."""
    rng = random.Random(effect)

    def deal() -> bytes:
        cards = meeting_needs(rng.sample(_DECK, len(_DECK)), {effect}, HAND)
        return encode(rng.sample(cards, HAND))

    return _distinct(iter(deal, None), count)


def _distinct(hands: Iterable[bytes], count: int) -> bytes:
    kept: dict[bytes, bytes] = {}
    for hand in hands:
        kept[bytes(sorted(hand))] = hand
        if len(kept) == count:
            break
    return b"".join(kept.values())
