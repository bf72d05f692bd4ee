"""What each effect does to a hand, clause by clause. Suits are left off where they play no part."""

import pytest

from mronion import InputError
from tests.support.splits import best, score, split_of

WILD = "eights_wild"
ZEROED = "aces_zeroed"
LADY = "ace_devalued"
SENDER = "sender_visible"
DEATH = "death_visible"
ATUIN = "atuin_declared"
ELEPHANTS = "elephants_declared"
DECLARED = "archchancellor_declared"
HE_IS_WILD = "archchancellor_wild"
FOOL = "fool_declared"

HERD = "elephant_double_onion"


def chosen(split):
    return sorted((choice.decision, choice.card) for choice in split.choices)


def played(split, card):
    (found,) = (one for group in split.groups for one in group.cards if one.card == card)
    return found.value, found.how


class TestEightsWild:
    def test_an_eight_stands_for_any_rank(self):
        assert best("778", WILD) == "royal"

    def test_picture_and_ace_included(self):
        assert best("8A P8", WILD) == "double_onion"

    def test_in_any_suit(self):
        assert best("2H 3H 8S", WILD) == "flush"


class TestAcesZeroed:
    def test_an_ace_can_be_used_for_nothing(self):
        split = split_of("TTA", ZEROED)
        assert ([group.kind for group in split.groups], split.unused) == (["bagel"], ("A",))

    def test_not_even_in_a_shift(self):
        assert best("A2", ZEROED, ATUIN) == "points:2"
        assert best("AT", ZEROED, ATUIN) == "points:10"
        assert best("99TTAA", ZEROED, ELEPHANTS) == "bagel points:18"

    def test_a_wild_card_may_still_stand_for_one(self):
        assert best("P8P8", ZEROED, WILD) == "double_onion"

    def test_so_may_a_shifted_three(self):
        assert best("P8P39", ZEROED, WILD, ATUIN) == "double_onion points:1"


class TestAceDevalued:
    def test_an_eleven_costs_another_card_its_eleven(self):
        split = split_of("PAPAA", LADY)
        assert [(group.kind, group.total) for group in split.groups] == [
            ("double_onion", 42),
            ("points", 1),
        ]
        assert chosen(split) == [("given_up", "A")]

    def test_one_card_pays_for_every_eleven(self):
        assert best("PAPAPAA", LADY) == "triple_onion points:1"

    def test_with_no_card_to_give_up_nothing_counts_eleven(self):
        assert best("PA", LADY) == "points:11"
        assert best("A", LADY) == "points:1"

    def test_a_split_without_an_eleven_gives_up_nothing(self):
        assert best("TTA", LADY) == "three_card_onion"

    def test_a_wild_card_may_be_the_one(self):
        assert best("PAPA8", LADY, WILD) == "double_onion points:1"

    def test_so_may_a_three_shifted_to_eleven(self):
        assert best("PAPA39", LADY, ATUIN) == "double_onion points:2"

    def test_such_a_three_may_be_given_up_though_nothing_counts_eleven(self):
        assert best("3TTK", LADY, ATUIN) == "three_card_onion points:2"

    def test_an_ace_that_the_split_may_not_use_cannot_be_the_one(self):
        assert best("P8A", LADY, WILD, ZEROED) == "bagel"

    def test_nor_can_an_eight_that_the_sender_keeps_from_eleven(self):
        assert best("archchancellor 8", LADY, WILD, SENDER, HE_IS_WILD) == "bagel"

    def test_the_elephants_elevens_are_included(self):
        assert HERD not in best("99TTQ", LADY, ELEPHANTS)
        assert best("99TTQA", LADY, ELEPHANTS) == f"{HERD} points:7"

    def test_a_wild_card_given_up_keeps_its_free_suit(self):
        split = split_of("AH 4H 8S", LADY, WILD)
        assert split.groups[0].kind == "flush"

    def test_a_wild_card_given_up_is_no_part_of_a_wild_royal(self):
        assert best("888 A", LADY, WILD) == "wild_royal points:1"

    def test_a_great_onion_is_exempt(self):
        assert best("PAPAPAPAPA", LADY) == "great_onion"
        assert best("PAPAPAPA", LADY) == "triple_onion points:11"


class TestSenderVisible:
    def test_a_split_uses_no_eight_or_no_ace(self):
        split = split_of("PA8", SENDER)
        assert ([group.kind for group in split.groups], split.unused) == (
            ["two_card_onion"],
            ("8",),
        )
        assert best("678A", SENDER) == "broken_royal"

    def test_points_are_a_use(self):
        assert best("PAPA8", SENDER) == "double_onion"

    def test_a_shift_is_a_use(self):
        assert best("TTTT A 8 8", ELEPHANTS).startswith(HERD)
        assert "A" in split_of("TTTT A 8 8", ELEPHANTS, SENDER).unused

    def test_with_wild_eights_aces_are_zeroed(self):
        assert best("PA", SENDER, WILD) == "points:10"

    def test_with_wild_eights_none_counts_one_or_eleven(self):
        assert best("P8", SENDER, WILD) == "bagel"
        assert best("TT8", SENDER, WILD) == "bagel points:10"

    def test_the_wild_archchancellor_still_may(self):
        assert best("P archchancellor", SENDER, WILD, HE_IS_WILD) == "two_card_onion"


class TestDeathVisible:
    def test_a_killed_picture_cannot_be_in_a_double_onion(self):
        assert best("PAPA", DEATH) == "three_card_onion points:11"

    def test_the_owner_picks_which(self):
        assert best("JAQAK", DEATH) == "double_onion points:10"

    def test_it_can_be_in_a_triple_onion_unless_eights_are_wild(self):
        assert best("PAPAPA", DEATH) == "triple_onion"
        assert best("PAPAPA", DEATH, WILD) == "double_onion two_card_onion"

    def test_it_can_be_in_anything_else(self):
        assert best("PAPAPAPA", DEATH, WILD) == "lesser_onion"
        assert best("PP", DEATH) == "bagel"

    def test_one_printed_picture_is_safe(self):
        assert best("PA8A", DEATH, WILD) == "double_onion"
        assert best("PA2A9", DEATH, ATUIN) == "double_onion points:1"

    def test_a_wild_archchancellor_is_a_printed_picture(self):
        assert best("P A archchancellor A", HE_IS_WILD) == "double_onion"
        assert "double_onion" not in best("P A archchancellor A", HE_IS_WILD, DEATH)

    def test_the_elephants_onion_is_a_double_onion_too(self):
        assert best("TTTT JQ 2", ELEPHANTS).startswith(HERD)
        assert HERD not in best("TTTT JQ 2", ELEPHANTS, DEATH)

    def test_the_killed_picture_may_pay_for_it(self):
        assert best("TTTT JQ 3", ELEPHANTS, DEATH).startswith(HERD)


class TestAtuinDeclared:
    @pytest.mark.parametrize(("card", "value"), [("9", 1), ("T", 2), ("K", 2)])
    def test_one_card_goes_down_eight(self, card, value):
        assert best(f"PAP3 {card}", ATUIN) == f"double_onion points:{value}"

    def test_an_ace_goes_down_to_three(self):
        assert played(split_of("A 2 4 4", ATUIN, LADY), "A") == (3, "shifted")

    def test_an_ace_goes_up_to_nine(self):
        assert played(split_of("A K 6 6", ATUIN), "A") == (9, "shifted")

    def test_a_two_goes_up_to_a_picture(self):
        assert played(split_of("PA2A9", ATUIN), "2") == (10, "shifted")

    def test_a_three_goes_up_to_an_ace_that_is_eleven_only(self):
        assert best("3 T T K", ATUIN, leftovers="ignored") == "two_card_onion"

    def test_only_if_the_owner_wishes(self):
        split = split_of("PAPA", ATUIN)
        assert (split.groups[0].kind, split.choices) == ("double_onion", ())

    def test_neither_card_moves_alone(self):
        assert best("23", ATUIN) == "points:5"
        assert best("9T", ATUIN) == "points:19"

    def test_only_once(self):
        assert "double_onion" not in best("2A2A99", ATUIN)

    def test_a_one_made_so_is_no_ace(self):
        assert "double_onion" not in best("92PA", ATUIN)

    def test_both_cards_keep_their_suit(self):
        assert best("KH 7H 9H 2S", ATUIN) == "flush points:10"
        assert best("3H 2H 4H KS", ATUIN) == "flush points:2"

    def test_wild_cards_take_no_part(self):
        assert best("P A 3 8 T", ATUIN, WILD) == "double_onion points:2"
        assert best("PAP3 8", ATUIN, WILD) == "double_onion points:3"


class TestElephantsDeclared:
    @pytest.mark.parametrize("cards", ["99TQ5", "8999Q"])
    def test_it_needs_four_nines_or_tens(self, cards):
        with pytest.raises(InputError, match="the hand has 3"):
            best(cards, ELEPHANTS)

    def test_wild_eights_count_towards_the_four(self):
        assert best("8999 5", ELEPHANTS, WILD) == f"{HERD} points:1"

    def test_any_four_cards_may_be_raised(self):
        split = split_of("TTTT 7 7", ELEPHANTS)
        assert sorted(one.card for one in split.groups[0].cards) == ["7", "7", "T", "T"]

    def test_a_printed_ten_cannot_fill_a_tens_place(self):
        assert best("TTTT 3", ELEPHANTS) == "double_bagel points:3"

    def test_an_ace_fills_an_elevens_place_for_nothing(self):
        assert best("9999 AA", ELEPHANTS) == f"{HERD} points:16"

    def test_an_ace_fills_no_tens_place(self):
        assert HERD not in best("TTTT AAAA", ELEPHANTS)

    def test_a_wild_card_fills_either_place_for_nothing(self):
        assert best("8 9 T T T", ELEPHANTS, WILD) == f"{HERD} points:7"

    def test_the_points_come_off_one_card(self):
        assert HERD not in best("9999 33", ELEPHANTS)

    def test_that_card_stays_at_one_or_more(self):
        assert best("99TT 5", ELEPHANTS) == f"{HERD} points:1"
        assert HERD not in best("99TT 4", ELEPHANTS)

    def test_that_card_is_not_an_ace_or_wild(self):
        assert HERD not in best("TTTT A", ELEPHANTS)

    def test_that_card_keeps_its_suit(self):
        assert best("9 9 T T KH 4H 7H", ELEPHANTS) == f"{HERD} flush"

    def test_that_card_can_be_in_a_royal(self):
        assert best("9 9 T T K 7 8", ELEPHANTS) == f"{HERD} broken_royal"

    def test_that_card_is_never_null(self):
        assert best("99TT 8", ELEPHANTS) == f"{HERD} points:4"

    def test_other_nines_and_tens_may_then_count_one_and_two(self):
        assert best("9999 AA 3 9 9", ELEPHANTS) == f"{HERD} five_card_onion"
        assert best("TTTT JQ 4 7 8", ELEPHANTS) == f"{HERD} five_card_onion"

    def test_but_only_then(self):
        assert best("TTTT 4", ELEPHANTS) == "double_bagel points:4"

    def test_a_true_double_onion_beats_theirs_and_may_stand_beside_it(self):
        assert score("PAPA") > score("99TTQ", ELEPHANTS)
        assert best("PAPA 99TT 5", ELEPHANTS) == f"double_onion {HERD} points:1"

    def test_one_split_uses_this_shift_or_atuins_not_both(self):
        assert best("PAP3 K 99TT 5", ELEPHANTS, ATUIN).count("double_onion") == 1


class TestArchchancellor:
    def test_declared_no_eight_counts_eight(self):
        assert best("678 archchancellor", DECLARED) == "points:17 points:6"

    def test_nor_does_a_wild_one(self):
        assert best("678 archchancellor", DECLARED, WILD) == "three_card_onion points:7"

    def test_an_eight_may_still_be_null(self):
        assert best("A8 archchancellor", DECLARED) == "three_card_onion/1"

    def test_an_eight_may_still_be_shifted(self):
        assert best("99TT 8 archchancellor", DECLARED, ELEPHANTS) == f"{HERD} points:14"

    def test_an_eight_may_still_be_in_a_wild_royal_or_octavo(self):
        assert best("888 archchancellor", DECLARED, WILD, ZEROED) == "double_onion"
        assert best("888 archchancellor", DECLARED, WILD, SENDER) == "wild_royal points:10"
        assert best("88888888 archchancellor", DECLARED, WILD) == "octavo points:10"

    def test_wild_he_stands_for_any_card_an_eight_included(self):
        assert best("67 archchancellor", HE_IS_WILD) == "broken_royal"

    def test_wild_he_bans_eights_all_the_same(self):
        assert best("88 archchancellor", HE_IS_WILD) == "points:11"

    def test_he_is_not_an_eight(self):
        assert "wild_royal" not in best("88 archchancellor", HE_IS_WILD, WILD)

    def test_undeclared_he_is_left_out_or_obeyed(self):
        split = split_of("678 archchancellor")
        assert (split.groups[0].kind, split.unused) == ("broken_royal", ("archchancellor",))
        assert best("T8 archchancellor") == "bagel"

    def test_undeclared_he_is_used_by_a_shift(self):
        assert best("PAP3 8 archchancellor", ATUIN) == "double_onion points:2"

    def test_he_binds_nobody_without_his_modifier(self):
        assert best("678 archchancellor", modifiers=[]) == "broken_royal points:10"

    def test_his_unmarked_twin_binds_nobody(self):
        assert best("678 JC") == best("678 fool") == "broken_royal points:10"


class TestFoolDeclared:
    def test_a_bagel_beats_a_two_card_onion(self):
        assert score("TT", FOOL) > score("KA", FOOL)

    def test_a_double_onion_falls_below_a_three_card_onion(self):
        assert best("PAPA", FOOL) == "three_card_onion points:11"

    def test_a_double_bagel_beats_a_seven_card_onion(self):
        assert score("TTTT", FOOL) > score("A223445", FOOL)

    def test_the_great_onion_stays_on_top(self):
        assert best("PAPAPAPAPA", FOOL) == "great_onion"
        assert score("PAPAPAPAPA", FOOL) > score("PPPPPPPPPP", FOOL)
