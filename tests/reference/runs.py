"""Running flushes, and who wins once they are counted."""

from itertools import repeat

from tests.reference.readings import bans
from tests.reference.splits import worth

RANKS_IN_A_ROW = "A23456789TJQKA"
_VALUES = {"A": {1, 11}, **{rank: {10} for rank in "TJQK"}, **{str(n): {n} for n in range(2, 10)}}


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
                if (wild_cards := _fill(ranks, suit, usable)) is not None:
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


def _fill(ranks, suit, usable):
    if not ranks:
        return 0
    if sum(piece.wild for _, piece in usable) < len(
        set(ranks) - {card.rank for card, piece in usable if piece.suit == suit and not piece.wild}
    ):
        return None
    counts = []
    for card, piece in set(usable):
        here = _wild_cards_in_place(card, piece, ranks[0], suit)
        if here is not None:
            others = list(usable)
            others.remove((card, piece))
            if (rest := _fill(ranks[1:], suit, others)) is not None:
                counts.append(here + rest)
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
