from types import SimpleNamespace

import pytest

from api.schemas.players import Player
from api.schemas.settings import SETTINGS
from holdem import Options


def test_a_reply_that_lacks_a_field_fails_and_does_not_leave_it_out():
    with pytest.raises(AttributeError, match="name"):
        Player().dump(SimpleNamespace(id="1"))


def test_every_option_of_the_library_is_a_setting_of_the_api():
    assert SETTINGS.keys() == set(Options.__struct_fields__)
