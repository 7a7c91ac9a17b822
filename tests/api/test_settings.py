import re
from dataclasses import fields

import pytest

from api.errors import StartupError
from api.settings import Rate, Settings
from api.store.database import connect
from tests.support.server import ROOT


def test_a_flag_wins_over_its_variable_even_a_bad_one():
    variables = {"HOLDEM_PORT": "http", "HOLDEM_WORKERS": "3"}
    assert Settings.load(variables, port="9000", workers=None) == Settings(port=9000, workers=3)


def test_an_empty_variable_counts_as_unset():
    assert Settings.load({"HOLDEM_DATABASE_URL": "", "HOLDEM_PORT": ""}) == Settings()


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("host", "[::1]", "::1"),
        ("rate_limit", "5/second", Rate(5, "second")),
        ("rate_limit", "100 per hour", Rate(100, "hour")),
        ("cors_origins", "off", ()),
        ("cors_origins", "http://a.test/, app://b", ("http://a.test", "app://b")),
        ("log_level", "WARNING", "warning"),
    ],
)
def test_a_variable_is_read(name, text, value):
    assert getattr(Settings.load({f"HOLDEM_{name.upper()}": text}), name) == value


def test_turning_the_rate_limit_off_turns_off_the_other_rates_unless_they_are_set():
    off = {"HOLDEM_RATE_LIMIT": "off"}
    assert Settings.load(off) == Settings(
        rate_limit=None,
        anonymous_rate_limit=None,
        new_player_limit=None,
        new_table_limit=None,
        chat_limit=None,
    )
    tighter = Settings.load({**off, "HOLDEM_ANONYMOUS_RATE_LIMIT": "1/day"})
    assert tighter.anonymous_rate_limit == Rate(1, "day")


@pytest.mark.parametrize(
    ("variable", "text"),
    [
        ("HOLDEM_PORT", "65536"),
        ("HOLDEM_WORKERS", "0"),
        ("HOLDEM_MAX_TABLES", "-1"),
        ("HOLDEM_RATE_LIMIT", "fast"),
        ("HOLDEM_CORS_ORIGINS", "example.test"),
        ("HOLDEM_CORS_ORIGINS", "https://*.example.test"),
        ("HOLDEM_LOG_LEVEL", "two\nlines"),
    ],
)
def test_a_bad_value_is_named_in_one_line_with_what_it_should_be(variable, text):
    with pytest.raises(StartupError, match=rf"\A{variable} must be .+, not .+\Z"):
        Settings.load({variable: text})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_value_can_come_from_a_file(tmp_path, encoding):
    (tmp_path / "code").write_text("open sesame\r\n", encoding)
    (tmp_path / "password").write_text("p@ss w%rd&\n")
    settings = Settings.load(
        {
            "HOLDEM_SIGNUP_CODE_FILE": f"{tmp_path}/code",
            "HOLDEM_DATABASE_URL": "postgresql://holdem@db/holdem?sslmode=require",
            "HOLDEM_DATABASE_PASSWORD_FILE": f"{tmp_path}/password",
        }
    )
    assert settings.signup_code == "open sesame"
    database = connect(settings.database_url)
    assert database.url.query == {"sslmode": "require", "password": "p@ss w%rd&"}
    assert "ss" not in str(database)


@pytest.mark.parametrize(
    ("content", "more", "cause"),
    [
        (None, {}, "No such file"),
        (b"\n", {}, "is empty"),
        (b"\xff" * 9, {}, "not UTF-8"),
        (b"hush", {}, "8 to 200 printable ASCII characters.$"),
        (b"open sesame", {"HOLDEM_SIGNUP_CODE": "open barley"}, "both set"),
    ],
)
def test_a_secret_that_cant_be_used_stops_the_start_and_is_not_shown(
    tmp_path, content, more, cause
):
    if content:
        (tmp_path / "code").write_bytes(content)
    with pytest.raises(StartupError, match=cause):
        Settings.load({"HOLDEM_SIGNUP_CODE_FILE": f"{tmp_path}/code", **more})


def test_the_manual_gives_every_setting_with_its_default():
    manual = (ROOT / "docs/operations.md").read_text(encoding="utf-8")
    documented = dict(re.findall(r"^\| `(HOLDEM_\w+)`[^|]*\| `(.+?)` \|", manual, re.MULTILINE))
    without_default = re.findall(r"^\| `(HOLDEM_\w+)` \| none \|", manual, re.MULTILINE)
    assert without_default == ["HOLDEM_DATABASE_PASSWORD", "HOLDEM_SIGNUP_CODE"]
    named = [*documented, "HOLDEM_SIGNUP_CODE"]
    assert named == [f"HOLDEM_{field.name.upper()}" for field in fields(Settings)]
    assert repr(Settings.load(documented)) == repr(Settings()).replace("=True", "=False")


def test_compose_points_to_the_page_that_makes_its_password():
    (page,) = re.findall(r"docs/\S+\.md", (ROOT / "compose.yaml").read_text())
    assert "secrets/database_password" in (ROOT / page).read_text()
