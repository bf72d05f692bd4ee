"""A plain hand's split as JSON, in under half the time that building and dumping a `Split` takes.

It joins pieces that recur: a card as played, the start of a group, and all that lies round the
groups. Each piece is cut from the dump of a real record, so the two ways give the same bytes.
"""

from functools import cache

import orjson
from orjson import Fragment

from mronion.game.hands import evaluate
from mronion.game.notation import CardsLike
from mronion.game.outlines import Outliner
from mronion.game.rules import Rules

_GROUP_END = b"]}"
_BETWEEN_GROUPS = _GROUP_END + b","


class SplitWriter:
    """For one set of rules. The pieces are few: some thousands, mostly one for each score."""

    def __init__(self, rules: Rules) -> None:
        outliner = Outliner(rules)
        unpacker = outliner.unpacker

        @cache
        def group_start(*counts: int) -> bytes:
            kind, total, null_eights, wild_cards = counts
            (group,) = unpacker.groups(((kind, total, null_eights, wild_cards, ()),))
            return orjson.dumps(group).removesuffix(_GROUP_END)

        self._rules = rules
        self._outline = outliner.outline
        self._unpacker = unpacker
        self._group_start = group_start
        self._card = cache(lambda key: _compact(orjson.dumps(unpacker[key])))
        self._frames: dict[int, bytes] = {}

    def write(self, cards: CardsLike) -> Fragment | None:
        """None if the hand is not a plain one."""
        outline = self._outline(cards)
        if outline is None:
            return None
        score, groups, unused, run, choices = outline
        if run or choices or not groups:
            return None
        start, card = self._group_start, self._card
        written = [
            start(kind, total, null_eights, wild_cards) + b",".join(map(card, played))
            for kind, total, null_eights, wild_cards, played in groups
        ]
        left_over = orjson.dumps(self._unpacker.cards(unused)) if unused else b"[]"
        frame = self._frames.get(score) or self._new_frame(cards)
        return Fragment(frame % (_BETWEEN_GROUPS.join(written), left_over))

    def _new_frame(self, cards: CardsLike) -> bytes:
        """Every plain split of this score, with gaps for its groups and its unused cards."""
        split = evaluate(cards, rules=self._rules)
        gaps = {"groups": [Fragment(b"%b" + _GROUP_END)], "unused": Fragment(b"%b")}
        frame = self._frames[split.score] = _compact(orjson.dumps(vars(split) | gaps))
        return frame


def _compact(dumped: bytes) -> bytes:
    """orjson's bytes sit in a much larger buffer, which is too much to keep."""
    return bytes(memoryview(dumped))
