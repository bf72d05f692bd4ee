"""The auction of the Dealership, when the Dealer folds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from mronion.game.round import endings
from mronion.game.round.actions import Action, ActionName
from mronion.game.round.stage import Offer, Phase, Span, Stage
from mronion.game.round.state import State


@dataclass(frozen=True)
class Auction(Stage):
    """The queue holds those who have not declined. A bid is set aside until its maker is done."""

    stake: int
    phase = Phase.AUCTION

    def begin(self, state: State) -> State:
        return state.ask(state.in_turn).tell("The Dealership is up for auction.")

    def offers(self, state: State) -> Iterator[Offer]:
        highest = max(place.set_aside for place in state.places.values())
        span = Span("amount", highest + self.stake)
        if span.least <= span.most:
            yield Offer(ActionName.BID, f"bid {span}", partial(_bid, span), span)
        last_bid = state.places[state.to_act].set_aside
        yield Offer(ActionName.PASS, "pass", _decline, cost=last_bid)

    def finish(self, state: State) -> State:
        return endings.void(state) if state.places[state.dealer].folded else state


def _fold(state: State, action: Action) -> State:
    if action.player == state.dealer and state.terms.betting:
        state = state.then(Auction(state.terms.betting.stake))
    return endings.fold(state, action.player)


FOLD = Offer(ActionName.FOLD, "fold", _fold)


def _bid(span: Span, state: State, action: Action) -> State:
    bidder, amount = action.player, span.read(action)
    state = state.change(bidder, set_aside=amount).tell(f"{bidder} bids {amount}.")
    return _sell_if_unopposed(state.ask((*state.queue[1:], bidder)))


def _decline(state: State, action: Action) -> State:
    player = action.player
    last_bid = state.places[player].set_aside
    state = state.pay_what_is_set_aside(player).next_player()
    pays = f", and pays the last bid of {last_bid} (pot {state.pot})" if last_bid else ""
    return _sell_if_unopposed(state.tell(f"{player} passes{pays}."))


def _sell_if_unopposed(state: State) -> State:
    if len(state.queue) != 1 or not state.set_aside:
        return state
    buyer, price = state.to_act, state.set_aside
    state = replace(state.pay_what_is_set_aside(buyer), dealer=buyer, queue=())
    return state.tell(f"{buyer} pays {price} and becomes the Dealer (pot {state.pot}).")
