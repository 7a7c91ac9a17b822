"""What a table's view offers to the player who reads it."""

from holdem import view_table
from tests.holdem.helpers import play, table_of


def offers(table, name):
    you = view_table(table, name).you
    return {offer for offer in ("deal", "rebuy") if getattr(you, f"can_{offer}")}


def after_ada_has_folded(**options):
    table = table_of("Ada Ben", **options)
    table.deal("Ada")
    play(table, "Ada fold")
    return table


def test_only_someone_who_is_seated_has_a_seat_of_their_own():
    table = table_of("Ada Ben")
    assert view_table(table, "Ben").you.seat == 1
    assert view_table(table, "a stranger").you is None


def test_between_hands_anyone_may_deal_and_a_short_stack_may_rebuy():
    table = after_ada_has_folded(rebuys=True)
    assert (offers(table, "Ada"), offers(table, "Ben")) == ({"deal", "rebuy"}, {"deal"})


def test_during_a_hand_nobody_may_deal():
    table = table_of("Ada Ben", rebuys=True)
    table.deal("Ada")
    assert offers(table, "Ada") == {"rebuy"}


def test_a_table_without_rebuys_offers_none():
    assert offers(after_ada_has_folded(), "Ada") == {"deal"}


def test_a_closed_table_offers_nothing():
    table = after_ada_has_folded(rebuys=True)
    table.close("Ada")
    assert offers(table, "Ada") == set()


def test_an_open_table_gives_the_number_that_the_next_deal_will_take():
    table = after_ada_has_folded()
    view = view_table(table, None)
    assert (view.status, view.next_hand.number) == ("open", 2)
