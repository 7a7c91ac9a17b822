from types import SimpleNamespace

import pytest

from api.schemas.players import Player
from api.schemas.settings import TableRequest, TableSettings
from api.schemas.tournament_settings import TournamentRequest, TournamentSettings
from holdem import Options
from holdem.tournament.settings import TournamentOptions


def test_a_reply_that_lacks_a_field_fails_and_does_not_leave_it_out():
    with pytest.raises(AttributeError, match="name"):
        Player().dump(SimpleNamespace(id="1"))


@pytest.mark.parametrize(
    ("options", "asked", "shown"),
    [
        (Options, TableRequest, TableSettings),
        (TournamentOptions, TournamentRequest, TournamentSettings),
    ],
)
def test_every_option_of_the_library_can_be_asked_for_and_is_shown(options, asked, shown):
    assert asked().fields.keys() == shown().fields.keys() == set(options.__struct_fields__)
