"""The best split of a hand, and the worth of a shown one. A split is a tuple of groupings."""

from functools import lru_cache
from itertools import combinations

from tests.reference.groupings import (
    BAGELS,
    ONIONS,
    Scoring,
    best_grouping,
    groupings,
    is_bagel,
    is_picture_and_ace,
    pair_up,
    points_grouping,
)
from tests.reference.readings import readings


def worth(split):
    """Compares as splits do: grouping by grouping, and any grouping beats none."""
    return tuple(grouping.worth for grouping in split)


def best_split(cards, effects, rules):
    scoring = Scoring.of(effects, rules)
    return _best_of(_split_freely(reading, scoring) for reading in readings(cards, effects, rules))


def shown_split(cards, groups, effects, rules):
    """`groups` are lists of places in `cards`."""
    scoring = Scoring.of(effects, rules)
    return _best_of(
        split
        for reading in readings(cards, effects, rules)
        for split in _splits_as_shown(reading, [tuple(group) for group in groups], scoring)
    )


def _best_of(splits):
    """Among equals, the one with the fewest wild cards in its top grouping."""
    ordered = (
        tuple(sorted(split, key=lambda one: (one.worth, -one.wild_cards), reverse=True))
        for split in splits
        if split
    )
    return max(ordered, key=lambda split: (worth(split), -split[0].wild_cards), default=())


def _split_freely(reading, scoring):
    if reading.great_onion_only:
        return _great_onion(reading.pieces, scoring)
    rest = _pieces_but(reading, reading.elephants)
    return _elephants_onion(reading, scoring) + _split(rest, scoring, best_grouping)


@lru_cache(maxsize=50_000)
def _split(pieces, scoring, make):
    """The first grouping decides, so only the highest that can be made may come first."""
    made = [
        (grouping, places)
        for size in range(1, len(pieces) + 1)
        for places, group in zip(
            combinations(range(len(pieces)), size), combinations(pieces, size), strict=True
        )
        if (grouping := make(group, scoring))
    ]
    highest = max((grouping.worth for grouping, _ in made), default=None)
    return _best_of(
        (grouping, *_split(_all_but(pieces, places), scoring, make))
        for grouping, places in made
        if grouping.worth == highest
    )


def _splits_as_shown(reading, groups, scoring):
    if reading.elephants:
        if not any(set(group) == set(reading.elephants) for group in groups):
            return
        groups = [group for group in groups if set(group) != set(reading.elephants)]
    for heaps in _partitions(groups):
        made = [_merged([_pieces_at(reading, group) for group in heap], scoring) for heap in heaps]
        if any(len(heap) > 1 and not one for heap, one in zip(heaps, made, strict=True)):
            continue
        placed = [p for heap, one in zip(heaps, made, strict=True) if one for g in heap for p in g]
        leftovers = _pieces_but(reading, [*placed, *reading.elephants])
        split = (
            *_elephants_onion(reading, scoring),
            *filter(None, made),
            *_split(leftovers, scoring, points_grouping),
        )
        if not reading.great_onion_only or [one.kind for one in split] == ["great_onion"]:
            yield split


def _merged(groups, scoring):
    """What one group makes, or several together: bagels merge, as do picture and ace pairs."""
    pieces = sum(groups, ())
    if len(groups) == 1:
        return best_grouping(pieces, scoring)
    kinds = [
        kind
        for family, is_pair in ((BAGELS, is_bagel), (ONIONS, is_picture_and_ace))
        if all(
            pair_up(group, is_pair) or any(g.kind in family[3:] for g in groupings(group, scoring))
            for group in groups
        )
        for kind in family
    ]
    return max((one for one in groupings(pieces, scoring) if one.kind in kinds), default=None)


def _partitions(groups):
    """Every way to heap the groups together. Only pairs merge, so a lone card stays alone."""
    if not groups:
        yield []
        return
    first, *rest = groups
    for heaps in _partitions(rest):
        yield [[first], *heaps]
        for at, heap in enumerate(heaps):
            if len(first) > 1 and len(heap[0]) > 1:
                yield [*heaps[:at], [first, *heap], *heaps[at + 1 :]]


def _great_onion(pieces, scoring):
    return tuple(one for one in groupings(pieces, scoring) if one.kind == "great_onion")[:1]


def _elephants_onion(reading, scoring):
    pieces = _pieces_at(reading, reading.elephants)
    return (scoring.grouping("elephant_double_onion", pieces),) if pieces else ()


def _pieces_at(reading, places):
    return tuple(reading.pieces[place] for place in places)


def _pieces_but(reading, places):
    """In one order whatever the hand's, so that readings which leave the same share their work."""
    return tuple(sorted(_all_but(reading.pieces, {*places, *reading.left_out}), key=hash))


def _all_but(pieces, places):
    return tuple(piece for place, piece in enumerate(pieces) if place not in places)
