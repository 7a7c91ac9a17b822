"""Short stacks and bubbles."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from holdem.bots.prizes import Prizes
from holdem.bots.strategy import decide
from holdem.cards import DECK
from holdem.equity import icm
from holdem.hand.view import view_hand
from holdem.players import STYLES
from holdem.statistics.tally import Tally
from tests.holdem.bots.test_labels import assert_promises_kept
from tests.holdem.bots.trials import MIXED
from tests.holdem.helpers import position
from tests.holdem.tournament.in_memory import InMemoryTournament

every_style = pytest.mark.parametrize("style", STYLES)
WINNER_TAKES_ALL, THREE_PAID = (100,), (50, 30, 20)


def shares(style, diagram, payouts):
    """What the player to act does, as shares of all the hands that they could hold."""
    hand = position(diagram)
    view = view_hand(hand, f"player {hand.to_act}")
    prizes = Prizes(payouts, len(view.seats), sum(seat.starting_stack for seat in view.seats), ())
    own, moves = view.seat(hand.to_act), Counter()
    holdings = list(combinations(DECK, 2))[::3]
    for cards in holdings:
        move = decide(
            style, replace(view, you=replace(view.you, cards=cards)), {}, Random(0), prizes
        )
        moves["push" if move.to == own.starting_stack else move.type] += 1
    return Counter({kind: count / len(holdings) for kind, count in moves.items()})


@every_style
def test_a_short_stack_pushes_or_folds_and_more_often_from_a_later_seat(style):
    early = shares(style, "stacks 500* 500 500 100 500 500", WINNER_TAKES_ALL)
    late = shares(style, "stacks 500* 100 500\npreflop 0 fold", WINNER_TAKES_ALL)
    raised = shares(style, "stacks 500* 500 100\npreflop 0 raise 25, 1 fold", WINNER_TAKES_ALL)
    assert {*early, *late, *raised} == {"push", "fold"}
    assert 0.1 < early["push"] < 0.25
    assert 0.35 < late["push"] < 0.65


@every_style
def test_on_the_bubble_a_middling_stack_calls_an_all_in_with_far_fewer_hands(style):
    shoved = "stacks 400* 20 110 400\npreflop 3 raise 400, 0 fold, 1 fold"
    for_chips, on_the_bubble = (shares(style, shoved, p) for p in (WINNER_TAKES_ALL, THREE_PAID))
    assert 0 < on_the_bubble["call"] < for_chips["call"] / 2


@every_style
def test_on_the_bubble_the_big_stack_pushes_more_and_a_middling_one_less(style):
    def pushes(stacks, payouts):
        diagram = f"stacks {stacks}\npreflop 3 fold, 0 fold"
        return shares(style, diagram, payouts)["raise"] + shares(style, diagram, payouts)["push"]

    bully, victim = "20* 500 100 100", "20* 100 500 100"
    assert pushes(bully, THREE_PAID) > 1.5 * pushes(bully, WINNER_TAKES_ALL)
    assert pushes(victim, THREE_PAID) < pushes(victim, WINNER_TAKES_ALL) / 1.5


def test_the_bubble_factor_is_one_for_chips_and_is_near_enough_in_a_large_field():
    stacks = dict.fromkeys(range(4), 100)
    assert Prizes((100,), 4, 400, ()).bubble_factor(stacks, 0, 1, 100) == pytest.approx(1)
    assert Prizes(THREE_PAID, 4, 400, ()).bubble_factor(stacks, 0, 1, 100) == pytest.approx(
        25 / (40 / 3)
    )
    exact = icm.exact([300, *[100] * 7], THREE_PAID)[0]
    assert icm.among_equals(300, 7, 700, THREE_PAID) == pytest.approx(exact)


def test_the_labels_are_true_while_stacks_are_deep():
    tallies = {style: Tally() for style in STYLES}
    for seed in range(60):
        options = {"size": 7, "bots": 6, "bot_styles": MIXED, "starting_stack": 2000, "seed": seed}
        game = InMemoryTournament("Ada", **options)
        (table,) = game.open_tables()
        table.sit_out("Ada", table.seating.find("Ada").seat)
        seats = list(table.seating.seats)
        for _ in range(20):
            game.deal(table)
        for seat in seats:
            if seat.style:
                tallies[seat.style].merge(seat.tally)
    assert_promises_kept(tallies)
