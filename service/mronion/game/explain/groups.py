"""Why a group that was laid down is void, or less than was claimed."""

from collections.abc import Iterator, Sequence

from mronion.game import solver
from mronion.game.cards import Card, Rank
from mronion.game.effects import Effect
from mronion.game.explain.requirements import likely_aim, shortfall
from mronion.game.explain.variants import with_modifier, without_modifier
from mronion.game.meanings import UNDECLARED_ARCHCHANCELLOR, Meaning, meaning
from mronion.game.rules import DEFAULT_RULES, Modifier, Rules
from mronion.game.solver import Hand
from mronion.game.split import Kind
from mronion.game.wording import with_article

Groups = Sequence[Sequence[Card]]

_BANS = (
    Effect.ACES_ZEROED,
    Effect.ACE_DEVALUED,
    Effect.SENDER_VISIBLE,
    Effect.DEATH_VISIBLE,
    Effect.ARCHCHANCELLOR_DECLARED,
)
_SHIFTS = frozenset({Effect.ATUIN_DECLARED, Effect.ELEPHANTS_DECLARED})


def measures_up(made: Kind | None, claimed: Kind | None, hand: Hand) -> bool:
    """Whether a group makes something, and no less than was claimed."""
    if made is None or claimed is None:
        return made is not None
    ladder = solver.ladder(DEFAULT_RULES, fool=Effect.FOOL_DECLARED in hand.effects)
    return ladder.index(made) >= ladder.index(claimed)


def why_not(hand: Hand, groups: Groups, index: int, claimed: Kind | None, rules: Rules) -> str:
    """The reason, without a full stop, why the group at `index` does not measure up."""
    cards = groups[index]
    text = " ".join(cards)
    for obstacle, other_hand, other_rules in _without_each_obstacle(hand, rules):
        made = solver.shown_split(other_hand, groups, other_rules).made[index]
        if made and measures_up(made, claimed, hand):
            what = "leftovers" if made is Kind.POINTS else with_article((claimed or made).in_words)
            return f"{text} would be {what}, but {obstacle}"
    alone = solver.shown_split(hand, [cards], rules).made[0]
    if alone and measures_up(alone, claimed, hand):
        what = with_article((claimed or alone).in_words)
        needs = "a shift" if hand.effects & _SHIFTS else "a choice"
        return f"{text} would be {what} by itself, but needs {needs} that the other groups rule out"
    return shortfall(cards, claimed or likely_aim(cards), hand.effects, rules)


def _without_each_obstacle(hand: Hand, rules: Rules) -> Iterator[tuple[str, Hand, Rules]]:
    """Each thing that may stand in a group's way, with the hand and rules as if it did not."""
    wild = Effect.EIGHTS_WILD in hand.effects
    bans = {effect: meaning(effect, eights_wild=wild) for effect in _BANS if effect in hand.effects}
    for effect, ban in bans.items():
        yield _because_of(ban), hand._replace(effects=hand.effects - {effect}), rules
    if Modifier.ARCHCHANCELLOR in rules.modifiers:
        unbound = hand.effects - {Effect.ARCHCHANCELLOR_DECLARED, Effect.ARCHCHANCELLOR_WILD}
        ban = UNDECLARED_ARCHCHANCELLOR
        if unbound != hand.effects:
            ban = meaning(Effect.ARCHCHANCELLOR_DECLARED, eights_wild=wild)
        lifted = without_modifier(rules, Modifier.ARCHCHANCELLOR)
        yield _because_of(ban), hand._replace(effects=unbound), lifted
    if len(bans) > 1:
        every = ", and ".join(map(_because_of, bans.values()))
        yield every, hand._replace(effects=hand.effects.difference(bans)), rules
    if any(card.rank is Rank.EIGHT for card in hand.cards):
        if wild:
            tame = hand._replace(effects=hand.effects - {Effect.EIGHTS_WILD})
            yield "wild eights are never null (rule 1.ii)", tame, rules
        for modifier in (Modifier.NULL_EIGHTS, Modifier.OCTAVO):
            if modifier not in rules.modifiers:
                absent = f"the table is not playing the {modifier} modifier"
                yield absent, hand, with_modifier(rules, modifier)


def _because_of(ban: Meaning) -> str:
    return f"because of {ban.source}, {ban.does} (rule {ban.rule})"
