from datetime import UTC, datetime

import pytest
from marshmallow import ValidationError

from api.schemas.inputs import DateTime

EVENING = datetime(2099, 1, 31, 20, tzinfo=UTC)


@pytest.mark.parametrize(
    "text",
    [
        "2099-01-31T20:00:00Z",
        "2099-01-31T20:00Z",
        "2099-01-31T20Z",
        "2099-01-31t20:00z",
        "2099-01-31T20:00:00+0000",
        "2099-01-31T21:00+01",
        "2099-01-31 21:30:00+01:30",
        "2099-01-31T15:00:00.0000000-05:00",
        "2099-01-31T20:00:00,000Z",
        "20990131T200000Z",
        "2099-W05-6T20:00Z",
        "2099-031T20:00Z",
        "2099-01-31T24:00+04:00",
    ],
)
def test_any_iso_8601_spelling_is_that_time_in_json_and_in_a_form(text):
    field = DateTime("")
    assert field.deserialize(text) == EVENING
    assert field.deserialize(field.from_text(text.replace("+", " "))) == EVENING


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("2099-01-31T20:00", "no time zone"),
        ("2099-01-31 20:00", "no time zone"),
        ("2099-01-31", "no time zone"),
        ("31/01/2099 20:00Z", "ISO 8601"),
        ("2099-02-30T20:00Z", "ISO 8601"),
        ("2099-01-31T20.5Z", "ISO 8601"),
        ("9999-12-31T23:00-05:00", "ISO 8601"),
        ("2099-01-31T20:00\ud800", "ISO 8601"),
        (4073572800, "ISO 8601"),
    ],
)
def test_anything_else_is_refused_with_its_cause(value, cause):
    with pytest.raises(ValidationError, match=cause):
        DateTime("").deserialize(value)
