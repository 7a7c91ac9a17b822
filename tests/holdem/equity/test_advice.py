from random import Random

import pytest

from holdem import Move, Options, Script, Table, view_table
from holdem.equity.advice import advise
from holdem.equity.equity import equities
from holdem.equity.results import PotOdds
from holdem.errors import Forbidden
from holdem.hand.actions import Call

TO_THE_FLOP = "raise 100, call"


def played(moves, stacks=(1000, 1000), cards="KhQh AsAd", board="Ah 7h 2c 3s 9d", **options):
    """A table after moves such as "raise 30, call". Seat 0 has the button, and ids are seats."""
    settings = Options(size=len(stacks), bots=0, sandbox=True, seed=1, **options)
    table = Table.open("0", "Ada", settings)
    for seat in range(1, len(stacks)):
        table.join(str(seat), "Bo")
    hole_cards = [(pair[:2], pair[2:]) for pair in cards.split()]
    table.deal("0", Script(stacks=stacks, hole_cards=hole_cards, board=board.split()))
    for kind, *to in (move.split() for move in moves.split(",") if move):
        table.act(table.to_act.player_id, Move(kind, *map(int, to)))
    return table


def advice(table, seat=0):
    return advise(view_table(table, str(seat)).hand, Random(0))


def test_advice_names_the_position_and_the_starting_hand():
    told = advice(played(""))
    assert (told.position, told.starting_hand.name, told.draws) == ("button", "KQs", [])


def test_calling_100_into_300_breaks_even_at_a_quarter():
    assert advice(played(f"{TO_THE_FLOP}, bet 100")).pot_odds == PotOdds(100, 300, 0.25)


def test_a_short_stack_counts_only_the_pot_that_it_can_win():
    table = played(f"{TO_THE_FLOP}, bet 500", stacks=(150, 1000))
    assert advice(table).pot_odds == PotOdds(50, 250, 50 / 300)


def test_antes_and_folded_chips_are_part_of_the_pot():
    table = played("call, fold, raise 40", stacks=(1000,) * 3, ante=2)
    assert advice(table).pot_odds == PotOdds(30, 61, 30 / 91)


def test_there_are_no_pot_odds_when_nothing_is_owed():
    assert advice(played(f"{TO_THE_FLOP}, check")).pot_odds is None


def test_an_all_in_player_has_no_pot_odds():
    assert advice(played("raise 50, raise 200", stacks=(50, 1000, 1000))).pot_odds is None


def test_a_player_who_waits_is_told_the_price_as_it_stands():
    table = played("raise 30", stacks=(1000,) * 3)
    assert advice(table, seat=2).pot_odds == PotOdds(20, 45, 20 / 65)


@pytest.mark.parametrize(("stacks", "call"), [((1000, 1000, 4), 10), ((1000, 7), 2)])
def test_the_call_after_a_short_big_blind_is_the_one_on_offer(stacks, call):
    table = played("", stacks)
    assert Call(call, all_in=False) in table.hand.legal_actions()
    assert advice(table).pot_odds.call == call


def test_a_flush_draw_has_nine_outs():
    [on_the_flop] = advice(played(TO_THE_FLOP)).draws
    [on_the_turn] = advice(played(f"{TO_THE_FLOP}, check, check")).draws

    assert (on_the_flop.kind, len(on_the_flop.outs)) == ("flush", 9)
    assert (round(on_the_flop.by_river, 3), round(on_the_turn.by_river, 3)) == (0.350, 0.196)


def test_equity_is_against_a_random_hand_for_each_opponent_who_has_not_folded():
    told = advice(played("call, call, fold, check", stacks=(1000,) * 4))
    expected = equities([["Kh", "Qh"], None, None], ["Ah", "7h", "2c"], Random(0))

    assert told.equity == expected.hands[0].equity
    assert (told.equity_exact, told.equity_standard_error) == (False, expected.standard_error)


def test_equity_heads_up_is_exact_from_the_flop_on():
    told = advice(played(TO_THE_FLOP))
    assert (told.equity_exact, told.equity_standard_error) == (True, 0)


def test_advice_does_not_change_with_cards_that_the_player_cannot_see():
    other = played(TO_THE_FLOP, cards="KhQh 5h4h", board="Ah 7h 2c Jh Th")
    assert advice(other) == advice(played(TO_THE_FLOP))


def test_a_folded_hand_has_no_equity_odds_or_draws():
    told = advice(played("call, call, check, bet 20, call, fold", stacks=(1000,) * 3))
    assert (told.equity, told.pot_odds, told.draws) == (0, None, [])


def test_the_last_hand_left_has_all_the_equity():
    told = advice(played(f"{TO_THE_FLOP}, check, bet 50, fold"))
    assert (told.equity, told.pot_odds, told.draws) == (1, None, [])


def test_after_a_showdown_equity_is_against_the_hands_that_were_shown():
    table = played("raise 1000, call")
    assert [advice(table, seat).equity for seat in (0, 1)] == [0, 1]


def test_a_spectator_gets_no_advice():
    with pytest.raises(Forbidden, match="not dealt into hand 1"):
        advise(view_table(played(""), None).hand, Random(0))
