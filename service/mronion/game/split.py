"""A split: groupings, and what each card counts in them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from mronion.game.cards import Card
from mronion.game.editions import Leftovers
from mronion.game.rules import Modifier, Rules


class Kind(StrEnum):
    """The groupings, lowest first while the Fool is not declared."""

    POINTS = "points"
    BAGEL = "bagel"
    DOUBLE_BAGEL = "double_bagel"
    TRIPLE_BAGEL = "triple_bagel"
    LESSER_BAGEL = "lesser_bagel"
    GREAT_BAGEL = "great_bagel"
    TWO_CARD_ONION = "two_card_onion"
    BROKEN_FLUSH = "broken_flush"
    THREE_CARD_ONION = "three_card_onion"
    FLUSH = "flush"
    FOUR_CARD_ONION = "four_card_onion"
    BROKEN_ROYAL = "broken_royal"
    FIVE_CARD_ONION = "five_card_onion"
    ROYAL = "royal"
    SIX_CARD_ONION = "six_card_onion"
    WILD_ROYAL = "wild_royal"
    SEVEN_CARD_ONION = "seven_card_onion"
    ELEPHANT_DOUBLE_ONION = "elephant_double_onion"
    DOUBLE_ONION = "double_onion"
    TRIPLE_ONION = "triple_onion"
    LESSER_ONION = "lesser_onion"
    OCTAVO = "octavo"
    GREAT_ONION = "great_onion"

    @property
    def in_words(self) -> str:
        """The name as players write it: capitals set the Onions apart from the onions."""
        if self is Kind.ELEPHANT_DOUBLE_ONION:
            return "Elephants' Double Onion"
        words = self.replace("_card", "-card").replace("_", " ")
        is_grand = self in (Kind.WILD_ROYAL, Kind.OCTAVO) or ("onion" in self and "-" not in words)
        return words.title() if is_grand else words.replace("royal", "Royal")

    def exists_under(self, rules: Rules) -> bool:
        if self is Kind.POINTS:
            return rules.leftovers is Leftovers.POINTS
        return set(_NEEDED_MODIFIERS.get(self, ())) <= set(rules.modifiers)


KINDS = tuple(Kind)

_NEEDED_MODIFIERS = {
    Kind.WILD_ROYAL: [Modifier.NULL_EIGHTS],
    Kind.ELEPHANT_DOUBLE_ONION: [Modifier.ELEPHANTS],
    Kind.OCTAVO: [Modifier.NULL_EIGHTS, Modifier.OCTAVO],
}


class How(StrEnum):
    """Why a card counts what it does."""

    NATURAL = "natural"
    NULL = "null"
    WILD = "wild"
    SHIFTED = "shifted"
    DEVALUED = "devalued"


@dataclass(frozen=True)
class PlayedCard:
    card: Card
    value: int
    how: How

    # Not a field, so that only the cards that stand for another carry it in an answer.
    if TYPE_CHECKING:

        @property
        def stands_for(self) -> str | None: ...
    else:
        stands_for = None


@dataclass(frozen=True)
class StandIn(PlayedCard):
    """A wild or shifted card. `stands_for` is a rank, with a suit where a flush depends on it."""

    stands_for: str = ""


@dataclass(frozen=True)
class Group:
    kind: Kind
    name: str  # "five-card onion"; for points, "a six"
    total: int
    null_eights: int
    wild_cards: int
    cards: tuple[PlayedCard, ...]


@dataclass(frozen=True)
class RunningFlush:
    """`cards` is in the order of the run. `wild_cards` omits any in its own place and suit."""

    length: int
    wild_cards: int
    cards: tuple[Card, ...]


class Decision(StrEnum):
    GIVEN_UP = "given_up"  # to the Lady: it may count only 1
    KILLED = "killed"  # by Death
    SHIFTED_DOWN = "shifted_down"
    SHIFTED_UP = "shifted_up"
    LEFT_OUT = "left_out"  # to escape a ban of the Sender's or the Archchancellor's


@dataclass(frozen=True)
class Choice:
    """Something that an effect made the hand's owner decide about one card."""

    decision: Decision
    card: Card
    reason: str


@dataclass(frozen=True)
class Split:
    """`groups` is highest first. A higher `score` is better, under the same rules and Fool."""

    summary: str
    score: int
    groups: tuple[Group, ...]
    unused: tuple[Card, ...]
    running_flush: RunningFlush | None
    choices: tuple[Choice, ...]
    notes: tuple[str, ...]
    rules: Rules
