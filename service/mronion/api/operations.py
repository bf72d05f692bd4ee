"""The table of operations. An entry here is a route, a part of the contract, and a fuzzed test."""

from dataclasses import dataclass

from mronion import __version__
from mronion.api.operation import Operation
from mronion.api.round import ROUND


@dataclass(frozen=True)
class Health:
    """The process is alive, and this is its release."""

    status: str = "ok"
    version: str = __version__


HEALTH = Operation(
    path="/healthz",
    id="health",
    tag="service",
    summary="Is the service alive?",
    description="Answers for as long as the process runs, and depends on nothing outside it.",
    handle=Health,
    returns=Health,
)

OPERATIONS = (ROUND, HEALTH)
