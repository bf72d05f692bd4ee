"""The rest of each hand: face down to the Dealer, and face up to the others unless they pay."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from mronion.game.round import hands
from mronion.game.round.actions import Action, ActionName
from mronion.game.round.stage import Offer, Phase, Span, Stage
from mronion.game.round.state import State
from mronion.game.wording import counted

_EXTRA_BET = Span("amount", 0)


class OpenDeal(Stage):
    """Without betting nobody has a choice to make."""

    phase = Phase.SECOND_DEAL

    def begin(self, state: State) -> State:
        state = _deal_to_dealer(state)
        for player in state.in_turn:
            state = _deal_face_up(state, player)
        return state

    def offers(self, state: State) -> Iterator[Offer]:
        return iter(())


@dataclass(frozen=True)
class Buying(Stage):
    stake: int
    phase = Phase.SECOND_DEAL

    def begin(self, state: State) -> State:
        return _deal_to_dealer(state).ask(state.in_turn)

    def offers(self, state: State) -> Iterator[Offer]:
        due = _due(state, state.to_act)
        if not due:
            description = f"make an extra bet of {_EXTRA_BET}"
            yield Offer(ActionName.EXTRA_BET, description, _extra_bet, _EXTRA_BET)
            return
        span = Span("count", 1, due, default=1)
        description = f"buy {span} face down at {self.stake} a card"
        yield Offer(ActionName.BUY, description, partial(self._buy, span), span, cost=self.stake)
        yield Offer(ActionName.STAND, f"stand and take {counted(due, 'card')} face up", _stand)

    def _buy(self, span: Span, state: State, action: Action) -> State:
        player, count = action.player, span.read(action)
        price = count * self.stake
        state = state.pay(player, price)
        line = f"{player} buys {counted(count, 'card')} face down for {price} (pot {state.pot})"
        return hands.deal_and_tell(state, player, count, line)


def _stand(state: State, action: Action) -> State:
    return _deal_face_up(state, action.player)


def _extra_bet(state: State, action: Action) -> State:
    player, amount = action.player, _EXTRA_BET.read(action)
    does = f"sets aside an extra bet of {amount}" if amount else "makes no extra bet"
    return state.change(player, set_aside=amount).next_player().tell(f"{player} {does}.")


def _due(state: State, player: str) -> int:
    return state.rules.book.hand_size - state.places[player].size


def _deal_to_dealer(state: State) -> State:
    due = _due(state, state.dealer)
    line = f"{state.dealer} takes {counted(due, 'card')} face down"
    return hands.deal_and_tell(state, state.dealer, due, line)


def _deal_face_up(state: State, player: str) -> State:
    due = _due(state, player)
    state = hands.deal(state, player, due, face_up=True)
    line = f"{player} takes {counted(due, 'card')} face up"
    return state.tell(hands.naming(line, state.places[player].cards[-due:]))
