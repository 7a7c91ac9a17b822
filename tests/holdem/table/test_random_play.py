import pytest

from holdem.table import blinds
from tests.holdem.table.random_play import BIG, SMALL, random_games, savings


@pytest.mark.long
def test_however_people_come_and_go_the_blinds_are_fair_and_the_ledger_adds_up():
    seen = random_games(range(10))
    rare = [
        "heads-up",
        "no small blind",
        "missed_big_blind",
        "straddle",
        "mucked",
        "twice",
        "broke",
    ]
    assert min(seen[each] for each in rare) > 10


def test_with_missed_blinds_no_habit_is_cheaper_than_staying():
    assert savings(range(25)) <= SMALL + BIG


@pytest.mark.long
def test_without_them_some_habit_is(monkeypatch):
    monkeypatch.setattr(blinds, "debts", lambda *_: [])
    assert savings(range(25)) > 3 * (SMALL + BIG)
