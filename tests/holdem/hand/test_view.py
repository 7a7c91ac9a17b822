"""Nobody sees a card that is not theirs to see."""

import pytest

from holdem import view_event, view_table
from holdem.hand.record import replay
from holdem.hand.view import view_hand
from tests.holdem.helpers import NOON, all_in, cards, cards_in, play, rigged, table_of


@pytest.fixture
def table():
    table = table_of("Ada Ben Cy", seed=3)
    table.deal("Ada", rigged(table))
    return table


def hand_events(table):
    return [event for event in table.publish(NOON) if event.hand == 1]


def seen_by(viewer, table, events):
    """Every card in the table, in the events, and in the hand drawn again from them."""
    told = [view_event(event, viewer) for event in events]
    return cards_in([view_table(table, viewer), told, view_hand(replay(events), viewer)])


@pytest.mark.parametrize(
    ("viewer", "own"), [("Ada", "AsAd"), ("Cy", "QsQd"), ("a stranger", ""), (None, "")]
)
class TestEachViewer:
    def test_sees_only_their_own_cards_at_the_deal(self, table, viewer, own):
        assert seen_by(viewer, table, hand_events(table)) == set(cards(own))

    def test_sees_no_winner_and_no_more_board_after_a_win_by_fold(self, table, viewer, own):
        play(table, "Ada call, Ben call, Cy check, Ben bet 10, Cy fold, Ada fold")
        assert seen_by(viewer, table, hand_events(table)) == set(cards(f"{own} 2c 7d 9h"))

    def test_sees_the_hands_shown_down_and_none_that_folded(self, table, viewer, own):
        play(table, "Ada fold")
        all_in(table)
        public = "KsKd QsQd 2c 7d 9h 3s 4c"
        assert seen_by(viewer, table, hand_events(table)) == {*cards(own), *cards(public)}


def test_a_seat_has_its_cards_for_their_owner_and_for_everyone_once_they_are_shown(table):
    def seen(viewer):
        return [seat.cards for seat in view_table(table, viewer).hand.seats]

    assert seen("Ben") == [None, cards("KsKd"), None]
    play(table, "Ada fold")
    all_in(table)
    assert seen(None) == [None, cards("KsKd"), cards("QsQd")]


def test_an_all_in_hand_stays_hidden_while_others_bet():
    table = table_of("Ada Ben Cy")
    table.deal("Ada", rigged(table, stacks=[10]))
    play(table, "Ada call, Ben call, Cy check")
    assert seen_by(None, table, hand_events(table)) == set(cards("2c 7d 9h"))


def test_cards_belong_to_the_player_and_not_to_the_seat(table):
    play(table, "Ada fold, Ben fold")
    table.leave("Cy", 2)
    table.join("Di", "Di", seat=2)
    table.join("Cy", "Cy", seat=3)
    events = hand_events(table)
    assert seen_by("Di", table, events) == set()
    assert view_table(table, "Di").hand.you is None
    assert seen_by("Cy", table, events) == set(cards("QsQd"))


def test_hiding_cards_from_one_viewer_takes_them_from_no_other(table):
    events = hand_events(table)
    seen_by(None, table, events)
    assert seen_by("Ben", table, events) == set(cards("KsKd"))


def test_only_the_player_to_act_is_offered_actions(table):
    offered = [bool(view_table(table, who).hand.legal_actions) for who in ("Ada", "Ben", None)]
    assert offered == [True, False, False]


def test_a_hand_drawn_at_a_past_turn_says_who_was_to_act_and_offers_them_nothing(table):
    play(table, "Ada call, Ben call, Cy check, Ben bet 10, Cy fold, Ada fold")
    events = hand_events(table)
    then = view_hand(replay(events, turn=1), "Ben")
    assert (then.status, then.turn, then.to_act, then.pot) == ("in_progress", 1, 1, 25)
    assert (then.board, then.legal_actions) == ((), [])
    assert view_hand(replay(events), "Ben").status == "complete"


def test_a_seat_is_found_by_its_number_unless_it_was_not_dealt_in():
    table = table_of("Ada Ben Cy")
    table.sit_out("Ben", 1)
    table.deal("Ada")
    view = view_table(table, None).hand
    assert view.seat(2).name == "Cy"
    with pytest.raises(KeyError):
        view.seat(1)


def test_a_players_best_hand_is_named_from_the_flop_on(table):
    assert view_table(table, "Ben").hand.you.best_hand is None
    play(table, "Ada call, Ben call, Cy check")
    assert view_table(table, "Ben").hand.you.best_hand.description == "Pair of kings"


def test_the_seed_is_for_the_host_and_the_invite_for_those_seated(table):
    views = [view_table(table, viewer) for viewer in ("Ada", "Ben", None)]
    assert [view.settings.seed for view in views] == [3, None, None]
    assert [view.invite for view in views] == [table.invite, table.invite, None]


def test_a_view_does_not_change_as_play_goes_on(table):
    view = view_table(table, "Ada")
    before = repr(view)
    all_in(table)
    assert repr(view) == before


def test_a_view_that_its_reader_empties_takes_nothing_from_the_hand(table):
    play(table, "Ada call")
    view = view_table(table, "Ben").hand
    before = repr(view)
    for listed in (view.seats, view.posts, view.actions, view.legal_actions):
        listed.clear()
    assert repr(view_table(table, "Ben").hand) == before
