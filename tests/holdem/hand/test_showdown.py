"""Pots as they build and as they are paid, and who shows what."""

from holdem.hand.pots import Pot, Share
from tests.holdem.helpers import final_stacks, position


def shown(hand):
    return [each.seat for each in hand.record.result.showdown]


def awards(hand):
    return [{won.seat: won.amount for won in pot.winners} for pot in hand.record.result.pots]


class TestPotsDuringAHand:
    def test_bets_are_gathered_only_when_their_round_ends(self):
        hand = position("""
            stacks   100*  100  100
            preflop  0 call, 1 call, 2 check
            flop     1 bet 20
        """)
        assert (hand.record.pot, hand.record.pots) == (50, (Pot(30, (0, 1, 2)),))

    def test_an_all_in_closes_a_pot_and_a_fold_does_not(self):
        hand = position("""
            stacks   30*  100  100  100
            preflop  3 raise 50, 0 call, 1 fold, 2 call
        """)
        assert hand.record.pots == (Pot(95, (0, 2, 3)), Pot(40, (2, 3)))

    def test_a_fold_gives_up_every_pot_at_once(self):
        hand = position("""
            stacks   30*  100  100  100
            preflop  3 raise 50, 0 call, 1 call, 2 call
            flop     1 fold
        """)
        assert hand.record.pots == (Pot(120, (0, 2, 3)), Pot(60, (2, 3)))

    def test_equal_all_ins_share_one_pot(self):
        hand = position("""
            stacks   30*  30  100  100
            preflop  3 raise 30, 0 call, 1 call, 2 call
        """)
        assert hand.record.pots == (Pot(120, (0, 1, 2, 3)),)

    def test_a_complete_hand_keeps_its_pots_and_has_no_bets(self):
        hand = position("""
            stacks   30*  60  100
            preflop  0 raise 30, 1 raise 60, 2 call
        """)
        assert (hand.record.pot, hand.record.pots) == (150, (Pot(90, (0, 1, 2)), Pot(60, (1, 2))))
        assert [seat.bet for seat in hand.record.seats.values()] == [0, 0, 0]

    def test_a_hand_that_ends_before_its_bets_are_gathered_has_their_pot_too(self):
        hand = position("""
            stacks   100*  100  100
            preflop  0 raise 30, 1 fold, 2 fold
        """)
        assert hand.record.pots == (Pot(25, (0,)),)
        assert [seat.bet for seat in hand.record.seats.values()] == [0, 0, 0]


class TestUncalledChips:
    def test_a_walk_returns_the_half_of_the_big_blind_that_nobody_matched(self):
        hand = position("""
            stacks   100*  100  100
            preflop  0 fold, 1 fold
        """)
        assert (hand.record.result.returned, awards(hand)) == (Share(2, 5), [{2: 10}])

    def test_chips_that_go_back_were_never_committed_and_put_nobody_all_in(self):
        hand = position("""
            game     no_limit 5/10 ante 1
            stacks   100*  100  100
            preflop  0 raise 30, 1 fold, 2 fold
        """)
        assert [(seat.committed, seat.status) for seat in hand.record.seats.values()] == [
            (11, "active"),
            (6, "folded"),
            (11, "folded"),
        ]

    def test_chips_go_back_before_the_board_is_run_out_and_the_pot_awarded(self):
        hand = position("""
            stacks   100*  40
            preflop  0 raise 100, 1 call
        """)
        assert [event.type for event in hand.outbox[-10:]] == [
            "bet_returned",
            *["cards_tabled"] * 2,
            *["board_dealt"] * 3,
            *["hand_shown"] * 2,
            "pot_awarded",
            "hand_completed",
        ]

    def test_a_folded_blind_can_match_more_than_the_short_big_blind_who_stays(self):
        hand = position("""
            stacks   100*  100  3
            cards    KsKd  QsQd  AsAd
            preflop  0 raise 30, 1 fold
        """)
        assert hand.record.result.returned == Share(0, 25)
        assert awards(hand) == [{2: 9}, {0: 4}]

    def test_an_ante_that_nobody_matched_goes_back(self):
        hand = position("""
            game    no_limit 5/10 ante 8
            stacks  3*  100
        """)
        assert hand.record.result.returned == Share(1, 15)
        assert final_stacks(hand) == [6, 97]


class TestPayingThePots:
    def test_a_short_ante_wins_only_as_much_from_each_other_ante(self):
        hand = position("""
            game     no_limit 5/10 ante 8
            stacks   3*  100  100
            preflop  1 fold
        """)
        assert awards(hand) == [{0: 9}, {2: 20}]

    def test_each_all_in_wins_the_pot_that_it_closed(self):
        hand = position("""
            stacks   20  30  40  50  60  70*
            preflop  2 raise 40, 3 raise 50, 4 raise 60, 5 call, 0 call, 1 call
        """)
        assert awards(hand) == [{0: 120}, {1: 50}, {2: 40}, {3: 30}, {4: 20}]

    def test_odd_chips_start_left_of_the_button_and_not_at_the_lowest_seat(self):
        hand = position("""
            stacks   10    10*   100   10
            cards    2c3d  4c5d  6c7d  8c9d
            board    Ah Kh Qh Jh Th
            preflop  0 call, 1 call, 2 fold
        """)
        assert hand.record.result.pots[0].winners == (Share(3, 12), Share(0, 12), Share(1, 11))

    def test_pots_with_the_same_winners_are_split_each_on_its_own(self):
        hand = position("""
            stacks   17*   32    32    32    17
            cards    8s8d  AsAd  AhAc  KsKd  QsQd
            preflop  3 raise 32, 4 call, 0 call, 1 call, 2 call
        """)
        assert awards(hand) == [{1: 43, 2: 42}, {1: 23, 2: 22}]

    def test_suits_break_no_tie(self):
        hand = position("""
            stacks   50*   50
            cards    AsKs  AdKd
            preflop  0 raise 50, 1 call
        """)
        assert final_stacks(hand) == [50, 50]


class TestShowing:
    def test_a_win_by_fold_shows_no_hand_and_no_more_of_the_board(self):
        hand = position("""
            stacks   100*  100
            preflop  0 call, 1 check
            flop     1 bet 10, 0 fold
        """)
        assert (shown(hand), len(hand.record.board)) == ([], 3)

    def test_the_last_raiser_on_the_river_shows_first(self):
        hand = position("""
            stacks   100*  100  100
            preflop  0 call, 1 call, 2 check
            flop     1 check, 2 check, 0 check
            turn     1 check, 2 check, 0 check
            river    1 bet 10, 2 raise 20, 0 call, 1 call
        """)
        assert shown(hand) == [2, 0, 1]

    def test_after_a_checked_river_the_buttons_left_shows_first_whoever_bet_before(self):
        hand = position("""
            stacks   100*  100  100
            preflop  0 call, 1 call, 2 check
            flop     1 check, 2 check, 0 check
            turn     1 check, 2 bet 10, 0 call, 1 call
            river    1 check, 2 check, 0 check
        """)
        assert shown(hand) == [1, 2, 0]

    def test_after_an_early_all_in_the_last_raiser_shows_first_and_folded_hands_never(self):
        hand = position("""
            stacks   50*  100  100  100
            preflop  3 call, 0 raise 50, 1 fold, 2 call, 3 fold
        """)
        assert shown(hand) == [0, 2]

    def test_a_blind_is_no_bet_when_it_comes_to_showing(self):
        hand = position("""
            stacks   10*  10  100
            preflop  0 call, 1 call
        """)
        assert shown(hand) == [1, 2, 0]
