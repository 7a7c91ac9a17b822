import pytest

from holdem import Move, Options, Table
from holdem.analysis.tally import Tally
from holdem.bots import expert, shark
from tests.holdem.bots.spots import HEADS_UP, TO_THE_RIVER, by_kind, view_of
from tests.holdem.kit import position

CHECKED_TO = HEADS_UP + "\nboard Kc 7d 9h 3s Qc" + TO_THE_RIVER + "\nriver 1 check"


def seen(*hands):
    """The reads on the big blind, after twenty of each of these hands."""
    tally = Tally()
    for diagram in hands * 20:
        tally.add(position(diagram).record, 1, for_a_shark=True)
    return {1: tally}


def river_bets(answer):
    return [f"{CHECKED_TO}, 0 bet {chips}, 1 {answer}" for chips in (13, 30, 60)]


def river_habit(answer):
    return seen(*river_bets(answer))


@pytest.mark.parametrize("diagram", [HEADS_UP, CHECKED_TO])
def test_against_a_stranger_it_is_all_but_the_expert(diagram):
    view = view_of(diagram, "8s4d")
    sound, leaning = expert.plan(view), shark.plan(view, {1: Tally()})
    assert by_kind(leaning) == pytest.approx(by_kind(sound), abs=0.1)


def test_it_steals_with_anything_from_a_big_blind_who_always_folds():
    view = view_of(HEADS_UP, "7s2d")
    reads = seen(*(f"{HEADS_UP}\npreflop 0 raise {chips}, 1 fold" for chips in (20, 30)))
    assert by_kind(expert.plan(view))["raise"] < 0.3
    assert by_kind(shark.plan(view, reads))["raise"] > 0.8


def test_it_bluffs_a_player_who_folds_rivers_and_not_one_who_calls():
    view = view_of(CHECKED_TO, "5s4d")
    assert by_kind(shark.plan(view, river_habit("fold")))["bet"] > 0.85
    assert by_kind(shark.plan(view, river_habit("call")))["bet"] < 0.15


def test_no_read_makes_it_risk_its_stack_on_a_small_pot():
    view = view_of(CHECKED_TO, "5s4d")
    sound, leaning = expert.plan(view), shark.plan(view, river_habit("fold"))
    assert leaning.options[-1].move.to == 980
    assert leaning.options[-1] == sound.options[-1]


def test_a_change_of_gear_shows_within_two_hundred_turns():
    tally = Tally()
    for answer, times in (("fold", 1000), ("call", 200)):
        for diagram in river_bets(answer):
            record = position(diagram).record
            for _ in range(times):
                tally.add(record, 1, for_a_shark=True)
    assert by_kind(shark.plan(view_of(CHECKED_TO, "5s4d"), {1: tally}))["bet"] < 0.15


@pytest.mark.parametrize("style", ["shark", "expert"])
def test_a_table_keeps_tendencies_only_where_a_shark_sees_the_hand(style):
    table = Table.open("Ada", "Ada", Options(size=2, bot_styles=(style,)))
    table.deal("Ada")
    table.act("Ada", Move("fold"))
    assert sum(table.seating.find("Ada").tally.tendencies.counts) == (style == "shark")
