"""Best splits as the solver's bare numbers, for a caller with no time to build a `Split`."""

from typing import TYPE_CHECKING

from mronion.game import solver
from mronion.game.cards import CODES, Character, Rank
from mronion.game.errors import InputError
from mronion.game.holdings import check_supply
from mronion.game.notation import CardsLike, parse_cards
from mronion.game.rules import Rules

if TYPE_CHECKING:
    from mronion._solver import RawSplit


class Outliner:
    """Under one set of rules, and no effects."""

    def __init__(self, rules: Rules) -> None:
        deck = self._deck = rules.pack
        self._rules = rules
        self._size = rules.book.hand_size
        self._split, self.unpacker = solver.raw_splitter(rules)
        real_cards = (*deck.cards, *map(deck.plain, deck.cards))
        self._code = {card: CODES[card] for card in real_cards}.__getitem__
        self._archchancellor = CODES[deck.characters[Character.ARCHCHANCELLOR]]
        self._eights = frozenset(CODES[card] for card in deck.cards if card.rank is Rank.EIGHT)

    def outline(self, cards: CardsLike) -> "RawSplit | None":
        """None unless this is a sound, full hand whose split needs no note."""
        try:
            held = parse_cards(cards, self._deck)
            check_supply({(): held}, self._rules)
            codes = bytes(sorted(map(self._code, held)))
        except (InputError, KeyError):
            return None
        if len(codes) != self._size:
            return None
        if self._archchancellor in codes and not self._eights.isdisjoint(codes):
            return None
        return self._split(codes)
