"""No event reaches a viewer before somebody has said who may see it."""

from typing import get_args

import pytest

from holdem import view_event
from holdem.events import BaseEvent, PublicEvent, private_fields
from holdem.hand.events import ChipEvent, HandShown
from holdem.table.events import Event
from holdem.tournament.events import TournamentEvent


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


KINDS = [kind for kind in descendants(BaseEvent) if kind.__module__.startswith("holdem.")]
KINDS = [kind for kind in KINDS if kind not in (PublicEvent, ChipEvent)]


def test_every_event_of_a_table_or_a_tournament_is_among_those_checked():
    assert {*get_args(Event), *get_args(TournamentEvent)} <= set(KINDS)


@pytest.mark.parametrize("kind", KINDS)
def test_every_event_declares_its_audience(kind):
    if private := private_fields(kind):
        assert {*private, "player_id"} <= set(kind.__struct_fields__)


def test_an_event_with_no_audience_is_shown_to_nobody():
    class CardsMucked(BaseEvent):
        cards: tuple[str, ...]

    with pytest.raises(TypeError, match="CardsMucked is not declared"):
        view_event(CardsMucked(("As", "Ad")), "Ada")


def test_an_audience_is_not_inherited():
    class HandPeekedAt(HandShown):
        pass

    with pytest.raises(TypeError, match="not declared"):
        private_fields(HandPeekedAt)
