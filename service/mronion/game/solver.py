"""The one module that calls the C solver."""

from array import array
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from mronion import _solver
from mronion.game import remarks
from mronion.game.cards import CODES, Card, Character
from mronion.game.decks import Deck
from mronion.game.effects import Effect
from mronion.game.packing import pack_deck, pack_effects, pack_rules
from mronion.game.rules import Rules
from mronion.game.split import Kind, RunningFlush, Split
from mronion.game.unpacking import KINDS, Unpacker, record

if TYPE_CHECKING:
    from mronion._solver import RawSplit


class Hand(NamedTuple):
    """Checked cards under their effects. An effect whose own need is not met does nothing."""

    cards: tuple[Card, ...]
    effects: frozenset[Effect]


class Shown(NamedTuple):
    """`made` is the kind that each group shown is, or is merged into; None where it is void."""

    split: Split
    made: tuple[Kind | None, ...]


class AttackOutcome(StrEnum):
    """In the solver's order."""

    TOO_SHORT = "too_short"
    TOO_MANY_WILD = "too_many_wild"
    CRIPPLES = "cripples"


class Attack(NamedTuple):
    """A running flush against the grouping, of another seat, that it comes closest to crippling."""

    outcome: AttackOutcome
    target: int
    group: int
    run: RunningFlush


class Standing(NamedTuple):
    seat: int
    attack: Attack | None


class _Prepared(NamedTuple):
    deck: "_solver.Deck"
    rules: int
    unpacker: Unpacker
    unremarkable: frozenset[Card]  # a full hand of these needs no notes


@cache
def _prepare_deck(deck: Deck) -> tuple["_solver.Deck", Unpacker, frozenset[Card]]:
    cards = frozenset(deck.cards) | {deck.plain(card) for card in deck.cards}
    unremarkable = cards - {deck.characters[Character.ARCHCHANCELLOR]}
    return _solver.deck(pack_deck(deck)), Unpacker(deck), unremarkable


@lru_cache(maxsize=256)
def _prepare(rules: Rules) -> _Prepared:
    deck, unpacker, unremarkable = _prepare_deck(rules.pack)
    return _Prepared(deck, pack_rules(rules), unpacker, unremarkable)


def _in_order(cards: Sequence[Card]) -> bytes:
    """The same cards give the same split, however they are listed."""
    return bytes(sorted(map(CODES.__getitem__, cards)))


def best_split(hand: Hand, rules: Rules) -> Split:
    prepared = _prepare(rules)
    raw = _solver.best_split(
        prepared.deck, prepared.rules, pack_effects(hand.effects), _in_order(hand.cards)
    )
    return _split(raw, hand, rules, prepared)


def shown_split(hand: Hand, groups: Sequence[Sequence[Card]], rules: Rules) -> Shown:
    """The best legal reading of groups, of the hand's cards and none empty, as they lie."""
    prepared = _prepare(rules)
    unplaced = Counter(hand.cards) - Counter(card for group in groups for card in group)
    cards = b"".join(map(_in_order, [*groups, list(unplaced.elements())]))
    raw, made = _solver.shown_split(
        prepared.deck, prepared.rules, pack_effects(hand.effects), cards, bytes(map(len, groups))
    )
    kinds = tuple(KINDS[kind] if kind < len(KINDS) else None for kind in made)
    return Shown(_split(raw, hand, rules, prepared), kinds)


def _split(raw: "RawSplit", hand: Hand, rules: Rules, prepared: _Prepared) -> Split:
    score, raw_groups, unused, run, decided = raw
    cards, effects = hand
    unpacker = prepared.unpacker
    groups = unpacker.groups(raw_groups)
    choices = decided and tuple(
        remarks.choice(decision, card, effects, groups)
        for decision, codes in zip(remarks.DECISIONS, decided, strict=True)
        for card in unpacker.cards(codes)
    )
    is_unremarkable = (
        not effects
        and len(cards) == rules.book.hand_size
        and prepared.unremarkable.issuperset(cards)
    )
    return record(
        Split,
        {
            "summary": ", ".join([group.name for group in groups]) or "nothing",
            "score": score,
            "groups": tuple(groups),
            "unused": unpacker.cards(unused) if unused else (),
            "running_flush": run and unpacker.run(run),
            "choices": choices or (),
            "notes": () if is_unremarkable else tuple(remarks.notes(cards, effects, groups, rules)),
            "rules": rules,
        },
    )


def judge(
    contenders: Sequence[tuple[Hand, Split]], rules: Rules, *, wild_round: bool
) -> list[Standing]:
    """Ranks contenders, given in order of seniority. The winner comes first."""
    prepared = _prepare(rules)
    packed = tuple(
        (
            _in_order(hand.cards),
            pack_effects(hand.effects),
            split.score,
            bytes(KINDS.index(group.kind) for group in split.groups),
            bytes(group.wild_cards for group in split.groups),
        )
        for hand, split in contenders
    )
    flags = pack_rules(rules, wild_round=wild_round)
    outcomes = list(AttackOutcome)
    return [
        Standing(seat, run and Attack(outcomes[outcome - 1], at, group, prepared.unpacker.run(run)))
        for seat, outcome, at, group, run in _solver.judge(prepared.deck, flags, packed)
    ]


def ladder(rules: Rules, *, fool: bool) -> tuple[Kind, ...]:
    """The kinds that can be made under these rules, lowest first."""
    rungs = dict(zip(KINDS, _solver.rungs(fool), strict=True))
    return tuple(
        sorted((kind for kind in KINDS if kind.exists_under(rules)), key=rungs.__getitem__)
    )


def deciding_group(a: Split, b: Split) -> int | None:
    """The index of the first grouping at which two splits differ; None if they tie."""
    index = _solver.deciding_group(a.score, b.score)
    return None if index < 0 else index


def prepare_tables() -> None:
    """Build the lookup tables of bulk scoring now, so that forked workers share them."""
    _solver.prepare_tables()


def fill_scores(
    hands: memoryview,
    hand_size: int,
    effects: frozenset[Effect],
    rules: Rules,
    scores: "array[int]",
) -> int:
    """Returns the number of hands, or the index of the first that the deck cannot supply."""
    prepared = _prepare(rules)
    return _solver.score_many(
        prepared.deck, prepared.rules, pack_effects(effects), hands, hand_size, scores
    )
