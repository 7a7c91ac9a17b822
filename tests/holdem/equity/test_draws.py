from random import Random

import pytest

from holdem.cards import DECK
from holdem.equity.draws import draws
from holdem.ranking import category_of, rank_of


def outs_by_kind(hole, board):
    return {draw.kind: len(draw.outs) for draw in draws(hole.split(), board.split())}


def test_a_flush_draw_on_the_flop_has_nine_outs_and_two_cards_to_come():
    (draw,) = draws(["Kh", "Qh"], ["Ah", "7h", "2c"])
    assert draw.kind == "flush"
    assert draw.outs == ("2h", "3h", "4h", "5h", "6h", "8h", "9h", "Th", "Jh")
    assert draw.next_card == 9 / 47
    assert round(draw.by_river, 3) == 0.350


def test_on_the_turn_the_next_card_is_the_river():
    (draw,) = draws(["Kh", "Qh"], ["Ah", "7h", "2c", "3d"])
    assert round(draw.next_card, 3) == round(draw.by_river, 3) == 0.196


@pytest.mark.parametrize(
    ("hole", "board", "expected"),
    [
        ("9c 8d", "7h 6s 2c", {"open_ended": 8}),
        ("2c 3d", "4h 5s Kc", {"open_ended": 8}),
        ("Kc Qd", "Jh Ts 2c", {"open_ended": 8}),
        ("9c 8d", "6h 5s Kc", {"gutshot": 4}),
        ("Ac 2d", "3h 4s Kc", {"gutshot": 4}),
        ("Ac Kd", "Qh Js 2c", {"gutshot": 4}),
        ("9c 7d", "Jh 8s 5c", {"double_gutshot": 8}),
        ("9h 8h", "7h 6h 2c", {"flush": 9, "open_ended": 8}),
        ("Ah 2c", "Kh 8h 7h", {"flush": 9}),
        pytest.param("Kc Ad", "2h 3s 9c", {}, id="straights do not wrap around"),
        pytest.param("Ac Kd", "9h 7h 3h 2h", {}, id="the board's flush draw"),
        pytest.param("Ac Ad", "9h 8s 7c 6d", {}, id="the board's straight draw"),
        pytest.param("Jc 2d", "9h 8s 7c 6d", {"gutshot": 4}, id="higher than the board's"),
        pytest.param("9h 8h", "7h 6h 5c", {"flush": 9}, id="a straight can become a flush"),
        pytest.param("9h 8h", "7h 6h 2h", {}, id="a flush has no use for a straight"),
        pytest.param("9h 8h", "", {}, id="before the flop"),
        pytest.param("9h 8h", "7h 6h 2c 2d Ks", {}, id="on the river"),
    ],
)
def test_draws_are_named_and_counted(hole, board, expected):
    assert outs_by_kind(hole, board) == expected


def test_the_outs_are_the_cards_that_the_evaluator_says_make_a_straight_or_flush():
    random = Random(1)
    drawing = 0
    for _ in range(500):
        cards = random.sample(DECK, random.choice([5, 6]))
        hole, board = cards[:2], cards[2:]
        if category_of(rank_of(cards)) not in ("high_card", "pair"):
            continue
        expected = {
            card
            for card in set(DECK) - set(cards)
            if category_of(rank := rank_of([*cards, card])).endswith(("straight", "flush"))
            and (len(board) == 3 or rank > rank_of([*board, card]))
        }
        assert {out for draw in draws(hole, board) for out in draw.outs} == expected, cards
        drawing += bool(expected)
    assert drawing > 50
