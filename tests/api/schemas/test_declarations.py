"""A schema that would not do what it says fails as it is defined."""

import pytest
from marshmallow import fields, post_dump, pre_dump

from api.schemas.parts.outputs import Output, Reply
from api.schemas.players import Player
from api.schemas.settings import SETTINGS
from holdem import Options


def define(**body):
    return type(Reply)("Example", (Reply,), body)


@pytest.mark.parametrize(
    "part",
    [
        fields.Nested(Player),
        fields.Method("work_out"),
        Output("", {}, data_key="from"),
        Output("", {}, attribute="other"),
        Output("", {}, dump_default=0),
        post_dump(lambda self, data, **_: data),
        pre_dump(lambda self, data, **_: data),
    ],
)
def test_a_reply_refuses_what_its_dump_would_skip(part):
    with pytest.raises(TypeError, match="Example"):
        define(part=part)


def test_a_reply_is_not_dumped_in_bulk():
    with pytest.raises(TypeError, match="one object"):
        Player(many=True).dump([])


def test_every_option_of_the_library_is_a_setting_of_the_api():
    assert SETTINGS.keys() == set(Options.__struct_fields__)
