"""A split as it was laid down: whether it is legal, what it is worth, and what was missed."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from mronion.game.laid import SplitLike
from mronion.game.notation import CardsLike
from mronion.game.rules import Rules, RulesLike
from mronion.game.split import Split


@dataclass(frozen=True)
class GroupFault:
    """A group that makes nothing, or less than was claimed for it."""

    group: Annotated[int, "Its index in the split that was sent."]
    reason: str


@dataclass(frozen=True)
class Check:
    """The verdict on a split that was laid down."""

    legal: bool
    faults: tuple[GroupFault, ...]
    shown: Annotated[Split, "What the groups are worth as they lie."]
    best: Split
    optimal: Annotated[bool, "Whether `shown` is worth as much as `best`."]
    explanation: tuple[str, ...]
    rules: Rules


def check(
    cards: CardsLike, split: SplitLike, *, rules: RulesLike = None, effects: Iterable[str] = ()
) -> Check:
    """Judge a split. A group is its cards, or a `Claim` of what they make."""
    raise NotImplementedError
