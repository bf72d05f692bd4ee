"""The Dealer covers the extra bets, or the Dealership goes left until somebody will."""

from collections.abc import Iterator
from dataclasses import replace

from mronion.game.round import endings
from mronion.game.round.actions import Action, ActionName
from mronion.game.round.betting import cover, offer_cover
from mronion.game.round.stage import Offer, Phase, Stage
from mronion.game.round.state import State


class ExtraBets(Stage):
    phase = Phase.EXTRA_BETS

    def begin(self, state: State) -> State:
        return state.ask((state.dealer, *state.in_turn) if state.set_aside else ())

    def offers(self, state: State) -> Iterator[Offer]:
        if state.to_act == state.dealer:
            yield offer_cover(state, "extra bets")
        else:
            description = f"accept the Dealership and cover {_owed(state)}"
            yield Offer(ActionName.ACCEPT, description, _accept, cost=_owed(state))
        yield Offer(ActionName.PASS, "pass the Dealership on", _pass)

    def finish(self, state: State) -> State:
        return endings.void(state) if state.set_aside else state


def _owed(state: State) -> int:
    return state.set_aside - state.places[state.to_act].set_aside


def _accept(state: State, action: Action) -> State:
    player, owed = action.player, _owed(state)
    state = replace(cover(state, player), dealer=player)
    return state.tell(
        f"{player} accepts the Dealership and covers {owed}, "
        f"and all the extra bets go in (pot {state.pot})."
    )


def _pass(state: State, action: Action) -> State:
    return state.next_player().tell(f"{action.player} passes the Dealership on.")
