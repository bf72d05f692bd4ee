"""The audit that the other tests lean on does catch a false answer."""

from dataclasses import replace

import pytest

from tests.reference.audit import audit
from tests.support.splits import deal, solve


def with_top_group(split, **changes):
    return replace(split, groups=(replace(split.groups[0], **changes), *split.groups[1:]))


@pytest.mark.parametrize(
    ("cards", "effects", "forge"),
    [
        ("579", [], lambda split: with_top_group(split, kind="royal")),
        ("579", [], lambda split: with_top_group(split, total=20)),
        ("579", [], lambda split: replace(split, unused=("5",))),
        ("4H 5H 7S", [], lambda split: with_top_group(split, kind="flush")),
        ("PA8", [], lambda split: with_top_group(split, null_eights=0)),
        ("PAP39", ["atuin_declared"], lambda split: replace(split, choices=())),
        ("PAPAA", ["ace_devalued"], lambda split: replace(split, choices=())),
        ("2C3C4C5C6C7C8C9CTC", [], lambda split: replace(split, running_flush=None)),
    ],
)
def test_a_forged_split_fails(cards, effects, forge):
    hand = deal(cards, *effects)
    audit(solve(hand), hand)
    with pytest.raises(AssertionError):
        audit(forge(solve(hand)), hand)


@pytest.mark.parametrize("ban", ["aces_zeroed", "ace_devalued", "sender_visible", "death_visible"])
def test_a_split_that_ignores_a_ban_fails(ban):
    with pytest.raises(AssertionError):
        audit(solve(deal("PAPA8")), deal("PAPA8", ban))
