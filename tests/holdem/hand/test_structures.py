import pytest

from holdem.hand.actions import AmountOutOfRange, Move
from holdem.hand.structures import Stakes
from tests.holdem.helpers import choices, position


@pytest.mark.parametrize(
    ("stakes", "name"),
    [
        (Stakes("no_limit", 5, 10), "5/10 No-Limit"),
        (Stakes("pot_limit", 1, 2), "1/2 Pot-Limit"),
        (Stakes("fixed_limit", 1, 2), "2/4 Limit"),
        (Stakes("fixed_limit", 10, 15), "15/30 Limit"),
    ],
)
def test_a_limit_game_is_named_for_its_bets_and_the_others_for_their_blinds(stakes, name):
    assert str(stakes) == name


class TestNoLimit:
    def test_the_least_raise_repeats_the_largest_raise(self):
        hand = position("""
            stacks   1000*  1000  1000
            preflop  0 raise 35, 1 raise 100
        """)
        assert choices(hand) == "2: fold, call 90, raise 165-1000"

    def test_a_short_all_in_does_not_lower_the_least_raise(self):
        hand = position("""
            stacks   1000*  120  1000
            preflop  0 raise 100, 1 raise 120
        """)
        assert choices(hand) == "2: fold, call 110, raise 210-1000"

    def test_a_short_opponent_does_not_lower_the_least_raise(self):
        assert choices(position("stacks  1000*  12")) == "0: fold, call 5, raise 20-1000"

    def test_raises_are_not_capped(self):
        hand = position("stacks  1000*  1000")
        for _ in range(20):
            hand.act(Move("raise", size="min"))
        assert choices(hand) == "0: fold, call 10, raise 220-1000"

    @pytest.mark.parametrize(
        ("all_in", "then"), [(89, "fold, call 39"), (90, "fold, call 40, raise 130-1000")]
    )
    def test_an_all_in_reopens_the_betting_from_exactly_a_full_raise(self, all_in, then):
        hand = position(f"""
            stacks   1000*  {all_in}  1000
            preflop  0 raise 50, 1 raise {all_in}, 2 call
        """)
        assert choices(hand) == f"0: {then}"

    def test_a_player_who_checked_may_not_raise_a_short_opening_all_in(self):
        hand = position("""
            stacks   1000*  1000  14
            preflop  0 call, 1 call, 2 check
            flop     1 check, 2 bet 4, 0 call
        """)
        assert choices(hand) == "1: fold, call 4"

    def test_a_full_raise_over_a_short_all_in_reopens_the_betting(self):
        hand = position("""
            stacks   1000*  1000  14
            preflop  0 call, 1 call, 2 check
            flop     1 check, 2 bet 4, 0 raise 14
        """)
        assert choices(hand) == "1: fold, call 14, raise 24-990"

    def test_two_short_all_ins_that_make_a_bet_reopen_it_for_a_player_who_checked(self):
        hand = position("""
            stacks   1000*  1000  14  20
            preflop  3 call, 0 call, 1 call, 2 check
            flop     1 check, 2 bet 4, 3 raise 10, 0 call
        """)
        assert choices(hand) == "1: fold, call 10, raise 20-990"

    def test_three_short_all_ins_that_make_a_full_raise_reopen_the_betting(self):
        hand = position("""
            stacks   1000*  1000  170  230  260
            preflop  3 call, 4 call, 0 call, 1 call, 2 check
            flop     1 bet 100, 2 raise 160, 3 raise 220, 4 raise 250, 0 call
        """)
        assert choices(hand) == "1: fold, call 150, raise 350-990"

    def test_a_player_who_called_the_first_of_three_short_all_ins_may_raise_the_other_two(self):
        hand = position("""
            stacks   1000*  130  1000  210  230
            preflop  3 call, 4 call, 0 raise 110, 1 raise 130, 2 call, 3 raise 210, 4 raise 230
        """)
        hand.act(Move("call"))
        assert choices(hand) == "2: fold, call 100, raise 330-1000"

    def test_betting_that_was_closed_opens_afresh_on_the_next_street(self):
        hand = position("""
            stacks   1000*  70  1000
            preflop  0 raise 50, 1 raise 70, 2 call, 0 call
            flop     2 check
        """)
        assert choices(hand) == "0: fold, check, bet 10-930"


class TestPotLimit:
    def test_a_blind_counts_only_the_rest_of_its_call(self):
        hand = position("""
            game     pot_limit 5/10
            stacks   1000*  1000  1000
            preflop  0 raise 35
        """)
        assert choices(hand) == "1: fold, call 30, raise 60-115"

    def test_antes_and_folded_chips_are_in_the_pot(self):
        hand = position("""
            game     pot_limit 5/10 ante 2
            stacks   1000*  1000  1000
            preflop  0 call, 1 fold, 2 check
        """)
        assert choices(hand) == "2: fold, check, bet 10-31"

    def test_only_the_chips_really_posted_are_in_the_pot(self):
        hand = position("""
            game     pot_limit 1/10
            stacks   1000*  1000  1
        """)
        assert choices(hand) == "0: fold, call 10, raise 20-22"

    def test_a_stack_under_the_size_of_the_pot_is_the_most(self):
        hand = position("""
            game     pot_limit 5/10
            stacks   30*  1000  1000
        """)
        assert choices(hand) == "0: fold, call 10, raise 20-30"

    def test_a_stack_under_the_least_raise_may_still_go_in(self):
        hand = position("""
            game     pot_limit 5/10
            stacks   15*  1000  1000
        """)
        assert choices(hand) == "0: fold, call 10, raise 15"

    def test_a_short_all_in_does_not_reopen_the_betting(self):
        hand = position("""
            game     pot_limit 5/10
            stacks   1000*  45  1000
            preflop  0 raise 35, 1 raise 45, 2 call
        """)
        assert choices(hand) == "0: fold, call 10"


class TestFixedLimit:
    def test_bets_are_one_big_blind_to_the_flop_and_two_after_it(self):
        hand = position("""
            game     fixed_limit 10/15
            stacks   1000*  1000
        """)
        for kind in ("raise", "bet", "bet", "bet"):
            hand.act(Move(kind))
            hand.act(Move("call"))
        wagers = [action.to for action in hand.record.actions if action.type != "call"]
        assert wagers == [30, 15, 30, 30]

    @pytest.mark.parametrize("to", [19, 21])
    def test_a_raise_to_another_amount_is_refused_and_not_corrected(self, to):
        hand = position("""
            game     fixed_limit 5/10
            stacks   1000*  1000
        """)
        with pytest.raises(AmountOutOfRange, match="exactly 20"):
            hand.act(Move("raise", to))

    def test_a_short_big_blind_is_still_the_first_of_four_bets(self):
        hand = position("""
            game     fixed_limit 5/10
            stacks   1000*  1000  2
            preflop  0 raise 20, 1 raise 30, 0 raise 40
        """)
        assert choices(hand) == "1: fold, call 10"

    def test_an_all_in_under_half_a_bet_does_not_reopen_the_betting(self):
        hand = position("""
            game     fixed_limit 5/10
            stacks   1000*  1000  24
            preflop  0 call, 1 call, 2 check
            flop     1 bet 10, 2 raise 14, 0 call
        """)
        assert choices(hand) == "1: fold, call 4"

    def test_the_half_is_measured_from_the_last_full_bet(self):
        hand = position("""
            game     fixed_limit 5/10
            stacks   1000*  1000  24  27
            preflop  3 call, 0 call, 1 call, 2 check
            flop     1 bet 10, 2 raise 14, 3 raise 17, 0 call
        """)
        assert choices(hand) == "1: fold, call 7, raise 27"

    @pytest.mark.parametrize(("all_in", "to"), [(22, 30), (23, 38)])
    def test_half_of_an_odd_bet_is_not_rounded_down(self, all_in, to):
        hand = position(f"""
            game     fixed_limit 10/15
            stacks   {all_in}*  1000  1000
            preflop  0 raise {all_in}
        """)
        assert choices(hand) == f"1: fold, call {all_in - 10}, raise {to}"

    def test_half_a_bet_counts_toward_the_cap(self):
        hand = position("""
            game     fixed_limit 5/10
            stacks   15*  1000  1000
            preflop  0 raise 15, 1 raise 25, 2 raise 35
        """)
        assert choices(hand) == "1: fold, call 10"

    def test_completing_a_short_opening_all_in_is_a_raise_and_the_first_of_four_bets(self):
        hand = position("""
            game     fixed_limit 5/10
            stacks   1000*  14  1000
            preflop  0 call, 1 call, 2 check
            flop     1 bet 4, 2 raise 10, 0 raise 20, 2 raise 30, 0 raise 40
        """)
        assert choices(hand) == "2: fold, call 10"

    @pytest.mark.parametrize(("bet", "then"), [(4, "call 4"), (5, "call 5, raise 15")])
    def test_a_player_who_checked_may_raise_an_opening_all_in_from_half_a_bet(self, bet, then):
        hand = position(f"""
            game     fixed_limit 5/10
            stacks   1000*  1000  {10 + bet}
            preflop  0 call, 1 call, 2 check
            flop     1 check, 2 bet {bet}, 0 call
        """)
        assert choices(hand) == f"1: fold, {then}"
