"""Running flushes, and who wins once they are counted."""

from functools import lru_cache
from itertools import repeat

from tests.reference.readings import bans
from tests.reference.splits import worth

RANKS_IN_A_ROW = "A23456789TJQKA"
_VALUES = {"A": {1, 11}, **{rank: {10} for rank in "TJQK"}, **{str(n): {n} for n in range(2, 10)}}


@lru_cache(maxsize=1000)
def runs(cards, effects, rules):
    """For each length of run that the hand holds, the fewest wild cards that it takes."""
    fewest = {}
    for reading in bans(cards, effects, rules):
        usable = [
            (card, piece)
            for place, (card, piece) in enumerate(zip(cards, reading.pieces, strict=True))
            if place not in reading.left_out
        ]
        for length in (9, 10):
            for ranks, suit in _possible_runs(length):
                suited = [(c, piece) for c, piece in usable if piece.wild or piece.suit == suit]
                if len(suited) < length:
                    continue
                costs = tuple(
                    tuple(_wild_cards_in_place(card, piece, rank, suit) for rank in ranks)
                    for card, piece in suited
                )
                if (wild_cards := _fill(length, costs)) is not None:
                    fewest[length] = min(wild_cards, fewest.get(length, length))
    return fewest


def wild_cards_in_run(cards, effects, rules):
    """How many wild cards these cards have, for each run that they make in this very order."""
    for reading in bans(cards, effects, rules):
        for ranks, suit in _possible_runs(len(cards)):
            counts = list(map(_wild_cards_in_place, cards, reading.pieces, ranks, repeat(suit)))
            if None not in counts:
                yield sum(counts)


def _possible_runs(length):
    starts = range(len(RANKS_IN_A_ROW) - length + 1)
    return [(RANKS_IN_A_ROW[start : start + length], suit) for start in starts for suit in range(4)]


def _wild_cards_in_place(card, piece, rank, suit):
    """What the card adds to a run's count of wild cards; None if it cannot take that place."""
    if not piece.values & _VALUES[rank]:
        return None
    if card.rank == rank and piece.suit == suit:
        return 0
    return 1 if piece.wild else None


@lru_cache(maxsize=50_000)
def _fill(length, costs):
    """The fewest wild cards that fill the last `length` places; None if they cannot be filled."""
    if length == 0:
        return 0
    counts = []
    for cost in set(costs):
        others = list(costs)
        others.remove(cost)
        if cost[-length] is not None and (rest := _fill(length - 1, tuple(others))) is not None:
            counts.append(cost[-length] + rest)
    return min(counts, default=None)


def crippling_length(own_runs, rival_splits, rules, *, fool, wild_round):
    """The length of the longest of these runs that cripples a rival; 0 if none does."""
    if "crippling" not in rules.modifiers:
        return 0
    shortest = {"great_onion": 9, "lesser_onion": 10}
    if rules.edition == "faq_1998":
        shortest["octavo"] = 9
    if fool:
        shortest["great_bagel"] = 9
    counts_wild_cards = wild_round and "wild_crippling" in rules.modifiers
    return max(
        (
            length
            for length, wild_cards in own_runs.items()
            for split in rival_splits
            for grouping in split
            if grouping.kind in shortest and length >= shortest[grouping.kind]
            if not counts_wild_cards or wild_cards <= grouping.wild_cards
        ),
        default=0,
    )


def standings(hands, splits, rules, *, wild_round):
    """(seat, the length of its crippling run), winner first. `hands` go by seniority."""
    lengths = [
        crippling_length(
            runs(cards, effects, rules),
            splits[:seat] + splits[seat + 1 :],
            rules,
            fool="fool_declared" in effects,
            wild_round=wild_round,
        )
        for seat, (cards, effects) in enumerate(hands)
    ]

    def strength(seat):
        return lengths[seat], () if lengths[seat] else worth(splits[seat]), -seat

    return [(seat, lengths[seat]) for seat in sorted(range(len(hands)), key=strength, reverse=True)]
