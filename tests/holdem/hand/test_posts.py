"""A hand takes whatever forced bets the table lists."""

from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import Blinds
from holdem.hand.posts import Post, antes_and_blinds
from holdem.hand.record import replay
from holdem.hand.structures import Stakes
from holdem.players import Player
from tests.holdem.helpers import BEST_TO_WORST, BOARD, act, cards, choices, final_stacks

BLINDS = [Post(1, "small_blind", 100), Post(2, "big_blind", 200)]


def hand_with(posts, stacks, best_first):
    players = {seat: Player(str(seat), str(seat), None) for seat in range(3)}
    hands = dict(zip(best_first, map(cards, BEST_TO_WORST.split()), strict=False))
    stakes, deal = Stakes("no_limit", 100, 200), Deal(hands, cards(BOARD))
    return Hand.start(stakes, players, dict(enumerate(stacks)), Blinds(0, 1, 2), posts, deal)


def test_the_usual_posts_are_antes_from_the_buttons_left_and_then_the_blinds():
    posts = antes_and_blinds(Stakes(ante=1), [0, 2, 5], Blinds(2, 5, 0))
    assert [(post.seat, post.kind, post.live) for post in posts] == [
        *((seat, "ante", False) for seat in (5, 0, 2)),
        (5, "small_blind", True),
        (0, "big_blind", True),
    ]


def test_a_dead_post_does_not_count_toward_the_call():
    hand = hand_with([Post(0, "ante", 50, dead=True), *BLINDS], [1000] * 3, [0, 1, 2])
    assert choices(hand) == "0: fold, call 200, raise 400-950"


def test_a_dead_post_goes_whole_into_the_main_pot():
    hand = hand_with([*BLINDS, Post(2, "ante", 200, dead=True)], [30, 1000, 1000], [0, 1, 2])
    act(hand, 0, "call")
    act(hand, 1, "fold")
    assert final_stacks(hand) == [3 * 30 + 200, 900, 840]


def test_a_dead_post_is_never_returned_and_buys_no_share():
    hand = hand_with([*BLINDS, Post(2, "ante", 200, dead=True)], [1000, 1000, 250], [2, 0, 1])
    act(hand, 0, "call")
    act(hand, 1, "fold")
    assert hand.record.result.returned is None
    assert final_stacks(hand) == [800, 900, 550]
    assert replay(hand.outbox).seats == hand.record.seats


def test_a_blind_that_is_posted_dead_is_not_the_bet_and_does_not_move_the_turn():
    hand = hand_with([*BLINDS, Post(0, "small_blind", 100, dead=True)], [1000] * 3, [0, 1, 2])
    assert choices(hand) == "0: fold, call 200, raise 400-900"


def test_the_last_live_post_is_the_bet_and_the_action_starts_to_its_left():
    hand = hand_with([*BLINDS, Post(0, "big_blind", 400)], [1000] * 3, [0, 1, 2])
    assert choices(hand) == "1: fold, call 300, raise 800-1000"
