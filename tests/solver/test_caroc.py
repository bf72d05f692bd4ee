"""The groupings of the Caroc edition, clause by clause."""

from functools import partial

import pytest

from tests.support import splits

best = partial(splits.best, edition="caroc")
split_of = partial(splits.split_of, edition="caroc")


def test_the_suits_are_unpaired():
    assert best("4-crowns 5-crowns 7-crowns") == "flush"
    for suit in ("octograms", "elephants", "turtles"):
        assert best(f"4-crowns 5-crowns 7-{suit}") == "broken_flush"


@pytest.mark.parametrize("name", ["death", "ruler", "lady", "witch", "world", "fool", "arcana"])
def test_an_arcana_card_is_a_picture(name):
    assert best(f"{name} A K A") == "double_onion"


def test_an_arcana_card_has_no_suit():
    assert best("2-crowns 5-crowns arcana") == "broken_flush"
    assert best("2-crowns 5-crowns wizard", "archchancellor_wild") == "flush"


def test_up_to_three_pairs_are_as_in_the_other_editions():
    assert best("TTJJQQ") == "triple_bagel"
    assert best("JAQAKA") == "triple_onion"


def test_four_plain_bagels_are_a_triple_bagel_and_a_bagel():
    assert best("TTJJQQKK") == "triple_bagel bagel"


def test_four_plain_pairs_are_a_triple_onion_and_a_two_card_onion():
    assert best("JAQAKAKA") == "triple_onion two_card_onion"


def test_a_lesser_bagel_is_three_bagels_and_an_arcana_card():
    assert best("TTJJQQ arcana") == "lesser_bagel"
    assert best("TTJJQQ K") == "triple_bagel"


def test_a_great_bagel_is_four_bagels_and_an_arcana_card():
    assert best("TTJJQQKK world") == "great_bagel"
    assert best("TTJJQQKK K") == "triple_bagel bagel"


def test_a_lesser_onion_is_three_pairs_and_two_of_the_four_great_arcana():
    assert best("JAQAKA witch ruler") == "lesser_onion"
    assert best("JAQAKA witch world") == "triple_onion bagel"


def test_a_great_onion_is_four_pairs_and_death():
    assert best("JAQAKAKA death") == "great_onion"
    assert best("JAQAKAKA lady") == "triple_onion three_card_onion"


def test_death_cannot_be_both_a_picture_of_a_pair_and_the_card_beside_them():
    assert best("JAQAKA death A 5") == "triple_onion two_card_onion"


def test_the_octavo_is_four_wild_eights_and_the_four_great_arcana():
    cards = "8888 death ruler lady witch"
    assert best(cards, "eights_wild") == "octavo"
    assert best(cards, "eights_wild", modifiers=["null_eights"]) == "lesser_onion"
    assert best(cards) == "double_bagel"


def test_an_arcana_card_stays_itself_when_shifted():
    assert best("JAQAKAK3 death", "atuin_declared") == "great_onion"


def test_an_arcana_card_stays_itself_when_wild():
    assert best("TTJJQQ wizard", "archchancellor_wild", "fool_declared") == "lesser_bagel"


def test_a_great_onion_is_exempt_from_the_lady():
    assert best("JAQAKAKA death", "ace_devalued") == "great_onion"
