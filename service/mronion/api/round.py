"""The operation that replays a round."""

from typing import Any

from mronion.api.operation import Operation
from mronion.api.schemas.round import RoundRequest
from mronion.game.round.replay import play_round
from mronion.game.round.terms import read_terms
from mronion.game.round.view import Round


def _check_terms(*, actions: object = (), **terms: Any) -> None:
    """A log with a misshapen action cannot be replayed, but the rest can still be checked."""
    read_terms(**terms)


ROUND = Operation(
    path="/v1/round",
    id="round",
    tag="table",
    summary="How does this round stand, and what can happen next?",
    description=(
        "The caller keeps the round's log and sends all of it each time. With a `seed` or a `deck` "
        "the cards are dealt here, and `viewer` limits the answer to one player's view. Otherwise "
        "the table deals its own. An illegal action is a 422 at `/actions/N` that says what was "
        "allowed; a refused declaration is a ruling, and so a 200."
    ),
    handle=play_round,
    returns=Round,
    request=RoundRequest(),
    second_look=_check_terms,
    example={
        "players": ["Esme", "Gytha"],
        "betting": {"stake": 1, "max_raise": 10},
        "actions": [
            {"player": "Gytha", "action": "discard", "count": 2},
            {"player": "Esme", "action": "discard", "count": 0},
            {"player": "Esme", "action": "bet", "amount": 2},
            {"player": "Gytha", "action": "match", "raise": 3},
        ],
    },
)
