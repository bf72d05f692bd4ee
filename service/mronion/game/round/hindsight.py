"""What a late declaration, or a hand once it is shown, does to what came before."""

from dataclasses import replace

from mronion.game.declarations import Declared, Holding
from mronion.game.plays import Play
from mronion.game.round import hands
from mronion.game.round.chain import Chain
from mronion.game.round.declaring import held_by_others
from mronion.game.round.state import Account, Heard, Place, State


def release(before: State, after: State) -> State:
    """Free from the split they showed those whose effects a declaration has changed."""
    made = len(before.heard)
    for name, place in after.places.items():
        if place.split is None or place.shown_at is None or place.shown_at > made:
            continue
        if before.consequences.effects(name) != after.consequences.effects(name):
            line = f"{name}'s effects have changed, so {name} is released to the best split."
            after = after.change(name, split=None).tell(line)
    return after


def hear_again(state: State) -> State:
    """At a real table each declarer's word was taken. Rule again, now that the hands are known."""
    first_hearing = state.heard
    state = replace(state, declared=Declared(state.rules, state.terms.wild_round), heard=Chain())
    for account, moment in first_hearing:
        player, play = account.public.player, account.public.play
        place, holding = _hand_then(state, player, play)
        ruling, declared = state.declared.declare(player, play, holding, moment)
        heard = state.heard.plus(Heard(Account(ruling, ruling), moment))
        after = replace(state, declared=declared, heard=heard)
        if ruling.allowed != account.public.allowed:
            after = after.tell(f"Now that the hands are shown, a ruling changes. {ruling.reason}")
        state = release(state, after.seat(place)) if ruling.allowed else after
    return state


def _hand_then(state: State, player: str, play: Play) -> tuple[Place, Holding]:
    """As much as the shown hands tell of the declarer's at the time."""
    place, elsewhere = state.places[player], held_by_others(state, player)
    if play.is_redraw:
        return place, Holding(place.redrawn, 0, elsewhere)
    place = hands.as_declarer(state, player, play.card(state.rules))
    if place.folded or len(state.heard) < place.swapped_at:
        return place, Holding((), place.size, elsewhere)
    return place, Holding(place.cards + place.redrawn, 0, elsewhere)
