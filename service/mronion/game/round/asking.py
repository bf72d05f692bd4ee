"""Before Showdown, the table is asked for declarations until nobody has another."""

from collections.abc import Iterator

from mronion.game.round.actions import Action, ActionName
from mronion.game.round.stage import Offer, Phase, Stage
from mronion.game.round.state import State


class Asking(Stage):
    phase = Phase.DECLARATIONS

    def begin(self, state: State) -> State:
        return state.ask(state.dealer_last).tell(f"{state.dealer} asks for declarations.")

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(ActionName.READY, "be ready, with nothing more to declare", _ready)


def ask_again(state: State) -> State:
    """A declaration may call for another, so those who were ready go to the back of the queue."""
    everyone = state.dealer_last
    now = everyone.index(state.queue[0])
    return state.ask(everyone[now:] + everyone[:now])


def _ready(state: State, action: Action) -> State:
    return state.next_player().tell(f"{action.player} has nothing more to declare.")
