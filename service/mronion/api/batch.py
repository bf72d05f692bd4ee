"""Many hands in one request, each of which succeeds or fails by itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from marshmallow import ValidationError

from mronion.api.faults import shape_faults
from mronion.api.problems import Problem, unprocessable
from mronion.api.split_json import SplitWriter
from mronion.game.errors import InputError
from mronion.game.hands import evaluate
from mronion.game.rules import DEFAULT_RULES, Rules
from mronion.game.split import Split


@dataclass(frozen=True)
class RefusedHand:
    """Stands in place of the split of a hand that cannot be ruled on."""

    error: Problem


@dataclass(frozen=True)
class Batch:
    """A result for each hand."""

    results: Annotated[Sequence[Split | RefusedHand], "In the order of the hands."]
    rules: Rules


_writer = lru_cache(maxsize=4)(SplitWriter)


def evaluate_batch(
    hands: Sequence[Mapping[str, Any] | ValidationError], rules: Rules = DEFAULT_RULES
) -> Batch:
    """Only for dumping: most of its splits are JSON already."""
    write = _writer(rules).write
    results: list[Any] = []
    for index, hand in enumerate(hands):
        try:
            if isinstance(hand, ValidationError):
                raise InputError(*shape_faults(hand))
            written = None if hand.get("effects") else write(hand["cards"])
            results.append(written or evaluate(**hand, rules=rules))
        except InputError as error:
            results.append(RefusedHand(unprocessable(error.under("hands", index).faults)))
    return Batch(results, rules)
