"""Forced bets, the order of play, and what may be done on a turn in any structure."""

import msgspec
import pytest

from holdem.errors import HandComplete, InvalidInput
from holdem.hand.actions import Action, AmountOutOfRange, Call, IllegalAction, Move, Presets
from holdem.hand.posts import Post
from tests.holdem.helpers import choices, final_stacks, position


class TestForcedBets:
    def test_antes_go_round_from_the_buttons_left_and_then_the_blinds(self):
        hand = position("""
            game    no_limit 5/10 ante 2
            stacks  100  -  100*  100
        """)
        assert [(post.seat, post.kind, post.amount) for post in hand.record.posts] == [
            (3, "ante", 2),
            (0, "ante", 2),
            (2, "ante", 2),
            (3, "small_blind", 5),
            (0, "big_blind", 10),
        ]
        assert hand.record.pot == 21
        assert [seat.bet for seat in hand.record.seats.values()] == [10, 0, 5]

    def test_a_short_stack_pays_the_ante_before_the_blind(self):
        hand = position("""
            game    no_limit 5/10 ante 2
            stacks  100*  100  6
        """)
        assert hand.record.posts[-1] == Post(2, "big_blind", 4, all_in=True)

    def test_a_blind_whom_the_ante_puts_all_in_posts_nothing_and_lowers_nothing(self):
        hand = position("""
            game    no_limit 5/10 ante 2
            stacks  100*  100  2
        """)
        assert "big_blind" not in [post.kind for post in hand.record.posts]
        assert choices(hand) == "0: fold, call 10, raise 20-98"

    def test_a_blind_of_exactly_the_stack_is_all_in(self):
        assert position("stacks  100*  5  100").record.seats[1].status == "all_in"

    def test_when_the_blinds_put_everyone_all_in_the_board_is_dealt(self):
        assert final_stacks(position("stacks  4*  9")) == [8, 5]

    def test_the_small_blind_completes_a_short_big_blind_in_full(self):
        hand = position("""
            stacks   100*  100  4
            preflop  0 call
        """)
        assert choices(hand) == "1: fold, call 5, raise 20-100"

    def test_a_stack_between_a_short_big_blind_and_a_full_one_only_calls(self):
        assert choices(position("stacks  8*  100  4")) == "0: fold, call 8"

    def test_the_last_player_with_chips_owes_only_what_a_short_big_blind_put_in(self):
        hand = position("""
            stacks   100*  100  8
            preflop  0 fold
        """)
        assert choices(hand) == "1: fold, call 3"

    def test_the_last_player_with_chips_owes_the_larger_of_two_short_blinds(self):
        assert choices(position("stacks  100*  4  2")) == "0: fold, call 4"


class TestOrderOfPlay:
    def test_preflop_starts_left_of_the_big_blind_and_passes_over_empty_seats(self):
        assert position("stacks  -  100  100*  -  100  100").to_act == 1

    def test_later_rounds_start_left_of_the_button_past_folded_and_all_in_players(self):
        hand = position("""
            stacks   100*  100  10  100
            preflop  3 call, 0 call, 1 fold
        """)
        assert choices(hand) == "3: fold, check, bet 10-90"

    def test_heads_up_the_button_acts_first_even_when_the_blinds_are_equal(self):
        hand = position("""
            game    no_limit 10/10
            stacks  100*  100
        """)
        assert choices(hand) == "0: fold, check, raise 20-100"

    def test_two_players_left_of_three_do_not_follow_the_heads_up_order(self):
        hand = position("""
            stacks   100*  100  100
            preflop  0 fold, 1 call, 2 check
        """)
        assert hand.to_act == 1

    def test_a_raise_sends_the_turn_round_again(self):
        hand = position("""
            stacks   100*  100  100
            preflop  0 call, 1 call, 2 raise 30, 0 call
        """)
        assert choices(hand) == "1: fold, call 20, raise 50-100"

    @pytest.mark.parametrize(("rounds", "board"), [(0, 3), (1, 4), (2, 5)])
    def test_the_board_comes_three_one_and_one(self, rounds, board):
        hand = position("""
            stacks   100*  100
            preflop  0 call, 1 check
        """)
        for _ in range(2 * rounds):
            hand.act(Move("check"))
        assert hand.record.board == hand.deal.board[:board]

    def test_the_last_player_with_chips_is_not_asked_to_check(self):
        hand = position("""
            stacks   10*  100  100
            preflop  0 call, 1 fold
        """)
        assert final_stacks(hand) == [25, 95, 90]
        assert len(hand.record.board) == 5

    def test_a_fold_that_leaves_one_player_with_chips_ends_the_betting(self):
        hand = position("""
            stacks   10*  100  100
            preflop  0 call, 1 raise 30, 2 call
            flop     1 fold
        """)
        assert final_stacks(hand) == [30, 70, 110]


class TestActions:
    def test_an_action_records_the_chips_added_and_the_total(self):
        hand = position("""
            stacks   100*  100  40
            preflop  0 raise 20, 1 call, 2 raise 40
        """)
        assert hand.record.actions == [
            Action(0, 0, "preflop", "raise", amount=20, to=20, all_in=False),
            Action(1, 1, "preflop", "call", amount=15, to=20, all_in=False),
            Action(2, 2, "preflop", "raise", amount=30, to=40, all_in=True),
        ]

    @pytest.mark.parametrize(("stack", "owed"), [(30, 20), (50, 40)])
    def test_a_stack_that_the_bet_covers_calls_all_in(self, stack, owed):
        hand = position(f"""
            stacks   100*  100  {stack}
            preflop  0 raise 50, 1 call
        """)
        assert hand.legal_actions()[1:] == [Call(owed, all_in=True)]

    def test_there_is_no_raise_that_no_opponent_could_put_more_into(self):
        hand = position("""
            stacks   50*  100  50
            preflop  0 raise 50
        """)
        assert choices(hand) == "1: fold, call 45"

    def test_one_chip_more_behind_an_opponent_allows_the_usual_raise(self):
        hand = position("""
            stacks   50*  100  51
            preflop  0 raise 50
        """)
        assert choices(hand) == "1: fold, call 45, raise 90-100"

    def test_a_stack_under_the_least_bet_may_bet_it_all(self):
        hand = position("""
            stacks   100*  14
            preflop  0 call, 1 check
        """)
        assert choices(hand) == "1: fold, check, bet 4"
        hand.act(Move("bet"))
        assert choices(hand) == "0: fold, call 4"

    @pytest.mark.parametrize(
        ("move", "refusal", "advice"),
        [
            (Move("check"), IllegalAction, "You may fold, call or raise"),
            (Move("bet", 20), IllegalAction, "You can't bet now"),
            (Move("raise", 19), AmountOutOfRange, "between 20 and 100"),
            (Move("raise", 101), AmountOutOfRange, "You can't raise to 101"),
            (Move("raise", 0), AmountOutOfRange, "You can't raise to 0"),
            (Move("raise"), AmountOutOfRange, "Say how much"),
        ],
    )
    def test_a_refused_move_says_what_is_allowed_and_changes_nothing(self, move, refusal, advice):
        hand = position("stacks  100*  100")
        before = msgspec.json.encode(hand)
        with pytest.raises(refusal, match=advice) as refused:
            hand.act(move)
        assert refused.type is refusal
        assert refused.value.legal_actions == hand.legal_actions()
        assert msgspec.json.encode(hand) == before

    def test_emptying_a_list_of_legal_actions_changes_no_rule(self):
        hand = position("stacks  100*  100")
        hand.legal_actions().clear()
        with pytest.raises(IllegalAction) as refused:
            hand.act(Move("check"))
        refused.value.legal_actions.clear()
        assert choices(hand) == "0: fold, call 5, raise 20-100"

    def test_nobody_acts_in_a_complete_hand(self):
        hand = position("""
            stacks   100*  100
            preflop  0 fold
        """)
        assert hand.legal_actions() == []
        with pytest.raises(HandComplete):
            hand.act(Move("check"))

    @pytest.mark.parametrize(
        ("move", "field"),
        [
            ({"type": "call", "to": 10}, "to"),
            ({"type": "fold", "size": "min"}, "size"),
            ({"type": "bet", "to": 10, "size": "min"}, "size"),
            ({"type": "bet", "to": 10.5}, "to"),
            ({"type": "bet", "to": True}, "to"),
            ({"type": "bet", "size": "huge"}, "size"),
        ],
    )
    def test_a_move_that_makes_no_sense_names_its_field(self, move, field):
        with pytest.raises(InvalidInput) as refused:
            Move(**move)
        assert refused.value.field == field


class TestPresets:
    FACING_A_POT_BET = """
        game     {} 5/10
        stacks   {}*  1000
        preflop  0 raise 30, 1 raise 50, 0 call
        flop     1 bet 100
    """

    @pytest.mark.parametrize(
        ("structure", "stack", "presets"),
        [
            ("no_limit", 1000, Presets(half_pot=250, pot=400, all_in=950)),
            ("no_limit", 350, Presets(half_pot=250, pot=300, all_in=300)),
            ("no_limit", 170, Presets(half_pot=120, pot=120, all_in=120)),
            ("pot_limit", 1000, Presets(half_pot=250, pot=400, all_in=None)),
            ("pot_limit", 450, Presets(half_pot=250, pot=400, all_in=400)),
        ],
    )
    def test_presets_count_the_call_and_stay_within_the_limits(self, structure, stack, presets):
        hand = position(self.FACING_A_POT_BET.format(structure, stack))
        assert hand.legal_actions()[-1].presets == presets

    def test_half_an_odd_pot_is_rounded_down(self):
        assert position("stacks  100*  100  100").legal_actions()[-1].presets.half_pot == 22

    def test_half_a_small_pot_is_lifted_to_the_least_raise(self):
        assert position("stacks  100*  100  1").legal_actions()[-1].presets.half_pot == 20

    @pytest.mark.parametrize(
        ("size", "to"), [("min", 200), ("half_pot", 250), ("pot", 400), ("all_in", 950)]
    )
    def test_a_size_goes_to_its_preset(self, size, to):
        hand = position(self.FACING_A_POT_BET.format("no_limit", 1000))
        hand.act(Move("raise", size=size))
        assert hand.record.actions[-1].to == to

    @pytest.mark.parametrize("structure", ["pot_limit", "fixed_limit"])
    def test_all_in_is_refused_where_the_limit_forbids_the_whole_stack(self, structure):
        hand = position(f"""
            game    {structure} 5/10
            stacks  1000*  1000
        """)
        with pytest.raises(AmountOutOfRange, match="whole stack"):
            hand.act(Move("raise", size="all_in"))
