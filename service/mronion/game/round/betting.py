"""One part of the betting: the Dealer bets, the others match and raise, the Dealer covers."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from mronion.game.round.actions import Action, ActionName
from mronion.game.round.auction import FOLD
from mronion.game.round.stage import Offer, Phase, Span, Stage
from mronion.game.round.state import State

_BET = Span("amount", 0)


@dataclass(frozen=True)
class Opening(Stage):
    phase: Phase
    max_raise: int

    def begin(self, state: State) -> State:
        return state.ask([state.dealer])

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(ActionName.BET, f"bet {_BET}", self._bet, _BET)

    def _bet(self, state: State, action: Action) -> State:
        bet = _BET.read(action)
        state = state.pay(state.dealer, bet).next_player()
        state = state.then(_Matching(self.phase, bet, self.max_raise), _Covering(self.phase))
        return state.tell(f"{state.dealer} bets {bet} (pot {state.pot}).")


@dataclass(frozen=True)
class _Matching(Stage):
    phase: Phase
    bet: int
    max_raise: int

    def begin(self, state: State) -> State:
        return state.ask(state.in_turn)

    def offers(self, state: State) -> Iterator[Offer]:
        span = Span("raise", 0, self.max_raise, default=0)
        description = f"match {self.bet} " + (f"and raise {span}" if span.most else "with no raise")
        yield Offer(ActionName.MATCH, description, partial(self._match, span), span, cost=self.bet)
        yield FOLD

    def _match(self, span: Span, state: State, action: Action) -> State:
        player, raised = action.player, span.read(action)
        state = state.pay(player, self.bet).change(player, set_aside=raised).next_player()
        raises = f" and raises {raised}" if raised else ""
        return state.tell(f"{player} matches {self.bet} (pot {state.pot}){raises}.")


@dataclass(frozen=True)
class _Covering(Stage):
    phase: Phase

    def begin(self, state: State) -> State:
        return state.ask([state.dealer] if state.set_aside else [])

    def offers(self, state: State) -> Iterator[Offer]:
        yield offer_cover(state, "raises")
        yield FOLD


def offer_cover(state: State, bets: str) -> Offer:
    """The Dealer meets all that is set aside. `bets` is what to call it."""
    owed = state.set_aside

    def apply(state: State, action: Action) -> State:
        state = cover(state, state.dealer)
        line = f"{state.dealer} covers {owed}, and the {bets} go in too (pot {state.pot})."
        return state.tell(line)

    return Offer(ActionName.COVER, f"cover {owed}", apply, cost=owed)


def cover(state: State, dealer: str) -> State:
    """Pay as much as the others have set aside. That puts it all in the pot, and ends the stage."""
    state = state.pay(dealer, state.set_aside - state.places[dealer].set_aside)
    for player in state.dealer_last:
        state = state.pay_what_is_set_aside(player)
    return state.ask([])
