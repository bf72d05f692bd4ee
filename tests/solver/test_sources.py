"""Every example of a grouping or a split in the three published texts."""

import pytest

from tests.support.splits import best, score, split_of

IN_1998 = {
    "bagel": "TT TP PP 9A",
    "two_card_onion": "TA PA",
    "three_card_onion": "ATT 56T 579",
    "four_card_onion": "A55T 2469 3378",
    "broken_royal": "678",
    "five_card_onion": "A235T 23466 33348",
    "royal": "777",
    "six_card_onion": "A2233T A23456",
    "seven_card_onion": "A223445",
    "double_onion": "PAPA",
    "triple_onion": "PAPAPA",
    "lesser_onion": "PAPAPAPA",
    "great_onion": "PAPAPAPAPA",
}
IN_1993_AND_TURTLE_RECALL = {
    "bagel": "PP TP TT 9A",
    "two_card_onion": "TA PA",
    "three_card_onion": "47T ATT",
    "four_card_onion": "4557 A46T 3567",
    "broken_royal": "678",
    "five_card_onion": "23466 2234P",
    "five_card_onion/1": "35678",
    "royal": "777",
    "six_card_onion": "A23456 222555",
    "seven_card_onion": "AA22456 A223445",
    "double_onion": "KAQA",
}
EXAMPLES = [
    (edition, cards, kind)
    for edition, examples in (
        ("faq_1998", IN_1998),
        ("usenet_1993", IN_1993_AND_TURTLE_RECALL),
        ("caroc", IN_1993_AND_TURTLE_RECALL),
    )
    for kind, hands in examples.items()
    for cards in hands.split()
]


def cards_of(split):
    return [sorted(played.card for played in group.cards) for group in split.groups]


@pytest.mark.parametrize(("edition", "cards", "kind"), EXAMPLES)
def test_an_example_of_a_grouping(edition, cards, kind):
    assert best(cards, edition=edition) == kind


def test_the_first_hand_split_in_1998():
    split = split_of("3C 3S 4S JS AH 7H QH AD 4D 6D")
    assert split.summary == "Double Onion, five-card onion, a six"
    assert cards_of(split) == [["AD", "AH", "JS", "QH"], ["3C", "3S", "4D", "4S", "7H"], ["6D"]]


def test_the_second_hand_split_in_1998():
    split = split_of("9C 4S QS KS 4H JH AD 7D TD KD")
    assert split.summary.lower() == "four-card onion, double bagel, a fourteen"


def test_the_hand_that_1993_splits_wrongly():
    split = split_of("2234467KKA", edition="usenet_1993")
    assert cards_of(split) == [list("223446"), list("AKK")]
    assert split.unused == ("7",)


def test_the_great_onion_of_1993():
    assert best("PAPAPAPAPA", edition="usenet_1993") == "great_onion"


@pytest.mark.parametrize(("edition", "suit"), [("usenet_1993", "hearts"), ("caroc", "crowns")])
def test_the_example_of_a_nine_card_run(edition, suit):
    cards = [f"{rank}-{suit}" for rank in "23456789T"]
    assert split_of(cards, edition=edition).running_flush.length == 9


def test_three_wild_eights_and_eight():
    assert best("888", "eights_wild") == "wild_royal"
    assert best("88888888", "eights_wild") == "octavo"


def test_null_eights_trump_up_an_onion():
    assert best("3567 8") == "five_card_onion/1"
    assert best("3567 88") == "six_card_onion/2"
    assert best("ATT 8888") == "seven_card_onion/4"


def test_five_cards_beat_three_however_many_are_null():
    assert score("ATT88") > score("ATT")


def test_atuin_makes_a_picture_of_a_two_and_an_ace_of_a_three():
    assert best("2APA9", "atuin_declared") == "double_onion points:1"
    assert best("P3PA9", "atuin_declared") == "double_onion points:1"


def test_the_elephants_take_four_points_from_the_queen():
    assert best("9 9 T T atuin", "elephants_declared") == "elephant_double_onion points:6"


def test_two_double_and_four_card_onions_are_parted_by_a_bagel():
    assert score("PAPA 4557 TT", leftovers="ignored") > score("PAPA 4557 T9", leftovers="ignored")
