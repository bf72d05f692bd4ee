"""One hand, or very many: the library's way in to the solver."""

from array import array
from collections.abc import Iterable
from typing import TYPE_CHECKING

from mronion.game import solver
from mronion.game.cards import SPELLINGS, Card, Character
from mronion.game.effects import ELEPHANTS_NEEDED, NO_EFFECTS, Effect, count_elephants, read_effects
from mronion.game.errors import Faults, InputError, quoted
from mronion.game.holdings import check_supply, with_mark
from mronion.game.notation import CardsLike, parse_cards, read_spellings
from mronion.game.packing import pack_cards
from mronion.game.rules import Rules, RulesLike, as_rules
from mronion.game.solver import Hand
from mronion.game.split import Split
from mronion.game.wording import counted

if TYPE_CHECKING:
    from typing_extensions import Buffer


def evaluate(cards: CardsLike, *, rules: RulesLike = None, effects: Iterable[str] = ()) -> Split:
    """The best split of a hand of one card or more."""
    agreed = as_rules(rules)
    return solver.best_split(read_hand(cards, agreed, effects), agreed)


def read_hand(cards: CardsLike, rules: Rules, effects: Iterable[str]) -> Hand:
    """The hand, checked. Its faults are at `cards` and `effects`."""
    if not effects:
        return Hand(_read_cards(cards, rules), NO_EFFECTS)
    names = list(effects) if isinstance(effects, Iterable) and type(effects) is not str else effects
    faults = Faults()
    with faults.at():
        held = _read_cards(cards, rules)
    with faults.at():
        chosen = read_effects(names, rules)
    faults.raise_if_any()

    if Effect.ARCHCHANCELLOR_WILD in chosen:
        held = with_mark(held, rules.pack.characters[Character.ARCHCHANCELLOR], rules.pack)
    for index, name in enumerate(names):
        if need := _unmet_need(Effect(name), Hand(held, chosen), rules):
            faults.add(
                f"{name} needs {need}; correct the cards or drop the effect", "effects", index
            )
    faults.raise_if_any()
    return Hand(held, chosen)


def _read_cards(cards: CardsLike, rules: Rules) -> tuple[Card, ...]:
    try:
        held = parse_cards(cards, rules.pack)
    except InputError as error:
        raise error.under("cards") from None
    most = rules.book.hand_size
    if not held:
        raise InputError.of(f"there are no cards; give 1 to {most}, such as 7H QS", "cards")
    if len(held) > most:
        raise InputError.of(
            f"{len(held)} cards are too many: a hand in the {rules.edition} edition has at most "
            f"{most}; remove {len(held) - most}",
            "cards",
        )
    check_supply({("cards",): held}, rules)
    return held


def _unmet_need(effect: Effect, hand: Hand, rules: Rules) -> str | None:
    if effect is Effect.ELEPHANTS_DECLARED:
        found = count_elephants(hand.cards, eights_wild=Effect.EIGHTS_WILD in hand.effects)
        if found < ELEPHANTS_NEEDED:
            return f"four nines, tens or wild eights, and the hand has {found}"
    archchancellor = rules.pack.characters[Character.ARCHCHANCELLOR]
    if effect is Effect.ARCHCHANCELLOR_WILD and archchancellor not in hand.cards:
        return f"the Archchancellor ({rules.pack.plain(archchancellor)}) in the hand"
    return None


def encode(cards: CardsLike) -> bytes:
    """A byte for each card, for `score_many`. The bytes are the same in every deck."""
    return pack_cards(read_spellings(cards))


def score_many(
    data: "Buffer", hand_size: int = 10, *, rules: RulesLike = None, effects: Iterable[str] = ()
) -> "array[int]":
    """The scores of encoded hands laid end to end. Other threads run meanwhile.

    An effect does nothing to a hand that does not meet its need.
    """
    agreed = as_rules(rules)
    chosen = read_effects(effects, agreed)
    hands = _read_buffer(data, hand_size, agreed)
    scores = array("Q", [0]) * (len(hands) // hand_size)
    scored = solver.fill_scores(hands, hand_size, chosen, agreed, scores)
    if scored < len(scores):
        raise _refusal(scored, hands[scored * hand_size :][:hand_size], agreed)
    return scores


def _read_buffer(data: "Buffer", hand_size: int, rules: Rules) -> memoryview:
    most = rules.book.hand_size
    if type(hand_size) is not int or not 1 <= hand_size <= most:
        raise InputError.of(
            f"hand_size is {quoted(hand_size)}; use 1 to {most} in the {rules.edition} edition",
            "hand_size",
        )
    try:
        view = memoryview(data)
    except TypeError:
        view = None
    if view is None or view.itemsize != 1:
        raise InputError.of(f"{quoted(data)} is not bytes; make it with mronion.encode", "data")
    if view.nbytes % hand_size:
        raise InputError.of(
            f"{counted(view.nbytes, 'card')} do not make whole hands of {hand_size}; "
            "correct the data or hand_size",
            "data",
        )
    return view.cast("B") if view.c_contiguous and view.nbytes else memoryview(view.tobytes())


def _refusal(index: int, hand: memoryview, rules: Rules) -> InputError:
    """Why the solver would not score this hand, in the words that `evaluate` would use."""
    detail = f"byte {max(hand)} is no card; make the data with mronion.encode"
    if max(hand) < len(SPELLINGS):
        try:
            _read_cards([SPELLINGS[code] for code in hand], rules)
        except InputError as error:
            detail = error.faults[0].detail
    return InputError.of(f"hand {index}: {detail}", "data", index)
