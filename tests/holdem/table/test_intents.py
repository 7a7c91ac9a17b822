"""Acting in advance."""

import pytest

from holdem import Intent, errors, view_table
from holdem.hand.actions import IllegalAction
from tests.holdem.helpers import NOON, news, play, refused, table_of


@pytest.fixture
def table():
    """Ada is to act, then Ben in the small blind, then Cy."""
    table = table_of("Ada Ben Cy")
    table.deal("Ada")
    table.publish(NOON)
    return table


def done_by(table, seat):
    return [action.type for action in table.hand.record.actions if action.seat == seat]


@pytest.mark.parametrize(
    ("intent", "after_a_limp", "after_a_raise"),
    [
        ("fold", ["fold"], ["fold"]),
        ("check", ["check"], []),
        ("check_fold", ["check"], ["fold"]),
        ("call_any", ["check"], ["call"]),
    ],
)
@pytest.mark.parametrize("raised", [False, True])
def test_the_big_blinds_intent(table, intent, after_a_limp, after_a_raise, raised):
    table.intend("Cy", Intent(intent))
    play(table, "Ada raise 30, Ben call" if raised else "Ada call, Ben call")
    assert done_by(table, 2) == (after_a_raise if raised else after_a_limp)
    assert view_table(table, "Cy").hand.you.intent is None


@pytest.mark.parametrize(("move", "done"), [("Ada call", ["call"]), ("Ada raise 30", [])])
def test_a_call_is_only_for_the_price_that_was_seen(table, move, done):
    table.intend("Ben", Intent("call", 5))
    play(table, move)
    assert done_by(table, 1) == done


def test_what_is_not_on_offer_is_refused(table):
    offered = view_table(table, "Ben").hand.you.intents
    assert offered == [Intent("fold"), Intent("check_fold"), Intent("call", 5), Intent("call_any")]
    for stale in (Intent("check"), Intent("call", 10)):
        with refused(table, errors.PriceChanged, "costs 5"):
            table.intend("Ben", stale)
    play(table, "Ada fold")
    with refused(table, IllegalAction):
        table.intend("Ada", Intent("fold"))
    table.join("Di", "Di")
    with refused(table, errors.Forbidden):
        table.intend("Di", Intent("fold"))


def test_an_intent_lapses_with_the_betting_round(table):
    play(table, "Ada call")
    table.intend("Ada", Intent("fold"))
    play(table, "Ben call, Cy check, Ben check, Cy check")
    assert (table.to_act.name, view_table(table, "Ada").hand.you.intent) == ("Ada", None)


def test_on_ones_own_turn_it_acts_at_once_and_others_follow(table):
    table.intend("Ben", Intent("fold"))
    table.intend("Ada", Intent("call", 10))
    assert [(event.type, event.action.seat) for event in news(table, "player_acted")] == [
        ("player_acted", 0),
        ("player_acted", 1),
    ]


def test_it_can_be_taken_back(table):
    table.intend("Ben", Intent("fold"))
    table.intend("Ben", None)
    play(table, "Ada call")
    assert table.to_act.name == "Ben"


def test_nobody_else_can_tell_of_an_intent_or_a_choice(table):
    before = [view_table(table, viewer) for viewer in ("Ada", "Cy", None)]
    table.intend("Ben", Intent("call_any"))
    table.choose("Ben", 1, straddle=True, muck=False, run_it_twice=False, wait_for_big_blind=True)
    assert table.publish(NOON) == []
    assert [view_table(table, viewer) for viewer in ("Ada", "Cy", None)] == before
    assert view_table(table, "Ben").hand.you.intent == Intent("call_any")


@pytest.mark.parametrize("given", [("call",), ("fold", 5), ("raise",)])
def test_an_intent_that_makes_no_sense_is_refused(given):
    with pytest.raises(errors.InvalidInput):
        Intent(*given)


def test_an_intent_that_arrives_in_the_next_betting_round_is_refused_if_it_names_its_own(table):
    play(table, "Ada call, Ben call, Cy check")
    with pytest.raises(errors.StaleTurn, match="now `flop`"):
        table.intend("Ada", Intent("call_any"), street="preflop")
    assert view_table(table, "Ada").hand.you.intent is None
    table.intend("Ada", Intent("call_any"), street="flop")
    assert view_table(table, "Ada").hand.you.intent == Intent("call_any")
