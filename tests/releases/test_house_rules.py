"""What was written against a release plays, unedited, at a table with every house rule on."""

import importlib
import json
import re
import runpy
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.examples.pages import chromium, click, device, player_at, serving_files, shows, sit_down
from tests.releases.house import house_in_front_of
from tests.support.needs import program
from tests.support.server import environment

pytestmark = pytest.mark.long

# The first hand at the house is a showdown and the second an all-in. Together they have these.
NOVELTIES = {
    "straddle",
    "missed_big_blind",
    "missed_small_blind",
    "hand_mucked",
    "cards_shown",
    "cards_tabled",
    "second_board_dealt",
    "turn_started",
    "message_posted",
}


@pytest.fixture
def house(shared_server):
    with house_in_front_of(shared_server("sqlite")) as house:
        yield house


def knows_house_rules(release):
    return (release / "docs/game-night.md").exists()


def run(*command, folder=None, **variables):
    settings = {**environment(), "no_proxy": "*", **variables}
    done = subprocess.run(command, env=settings, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_its_bot_plays_ten_hands(release, house):
    printed = run(sys.executable, "-S", release / "docs/examples/bot.py", API=house.url)

    assert re.findall(r"Hand (\d+): \w\w \w\w, stack \d+", printed) == list(map(str, range(1, 11)))
    assert house.happenings() >= NOVELTIES


def test_its_shell_script_plays_ten_hands(release, house):
    program("curl")
    program("jq")
    printed = run(program("bash"), release / "docs/examples/play.sh", API=house.url)

    totals = re.findall(r"^.+: hands 10, net (-?\d+)$", printed, re.M)
    assert printed.count("Result:") == 10
    assert (len(totals), sum(map(int, totals))) == (5, 0)
    assert house.happenings() >= NOVELTIES


def test_its_page_plays_a_showdown_and_an_all_in(release, house):
    examples = release / "docs/examples"
    with serving_files(examples) as site, chromium() as browser, device(browser) as page:
        sit_down(page, f"{site}/table.html?api={house.url}", "Ada")
        for action in ("Deal", "Call 20", "Check", "Check", "Check"):
            click(page, action)
        shows(page, "#result p", "Friend 1 wins 108 · Pair of aces")

        for action in ("Deal", "Call 20", "Call 5"):
            click(page, action)
        board = r"\w+ board: " if knows_house_rules(release) else ""
        shows(page, "#result p", *[re.compile(rf"^{board}Ada wins \d+ · Pair of aces$")] * 4)
        shows(page, ".stack", "1,080", "0", "0", "0", "0")
        shows(page, "[role=alert]", "", "")

        player_at(page, house).post(f"{house.tables[0]}/close")
        shows(page, "#notice", "The host closed this table.")

    assert house.happenings() >= NOVELTIES


@pytest.fixture
def generated(release, tmp_path, monkeypatch):
    """A Python client of the release's contract, in the shape that the release's tests use."""
    name = f"holdem_of_{release.name}"
    (tmp_path / "config.yaml").write_text("post_hooks: []")  # they only format the code
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    command += ["--path", release / "openapi/openapi.yaml", "--config", "config.yaml"]
    run(*command, "--meta", "none", "--output-path", name, folder=tmp_path)

    monkeypatch.syspath_prepend(tmp_path)
    operations = {
        path.stem: importlib.import_module(f"{name}.api.{path.parent.name}.{path.stem}").sync
        for path in (tmp_path / name).glob("api/*/[a-z]*.py")
    }
    models = importlib.import_module(f"{name}.models")
    return SimpleNamespace(package=sys.modules[name], models=models, **operations)


def test_its_python_client_plays_and_parses_every_reply(release, generated, house):
    play_a_hand = runpy.run_path(release / "tests/contract/test_python_client.py")["play_a_hand"]
    models, unknown = generated.models, set()
    with generated.package.Client(house.url) as client:
        token = generated.create_player(client=client, body=models.PlayerRequest(name="Ada")).token

    with generated.package.AuthenticatedClient(house.url, token) as client:
        for _ in range(2):
            table_id, refusal, hand = play_a_hand(generated, client)
            batch = generated.list_events(table_id, client=client)

            # Where it can't parse a nullable object it hands over a plain dict.
            assert refusal.code == "illegal_action"
            assert isinstance(hand.result, models.HandResult)
            assert isinstance(batch.table.you, models.OwnSeat)
            assert batch.table.hand == hand
            assert [e.post for e in only(models.ForcedBetPostedEvent, batch)] == hand.posts
            assert [e.action for e in only(models.PlayerActedEvent, batch)] == hand.actions
            assert sum(e.amount for e in only(models.PotAwardedEvent, batch)) == hand.pot
            unknown |= {event.type_ for event in only(models.UnknownEvent, batch)}

    new_events = NOVELTIES - {"straddle", "missed_big_blind", "missed_small_blind"}
    assert unknown == (set() if knows_house_rules(release) else new_events)
    assert house.happenings() >= NOVELTIES


def only(kind, batch):
    return [event for event in batch.items if isinstance(event, kind)]


def test_its_typescript_client_plays_and_adds_the_pot_up_from_events(release, house, tmp_path):
    npm, node = program("npm"), program("node")
    project = shutil.copytree(release / "tests/contract/typescript", tmp_path / "client")
    tools, contract = project / "node_modules/.bin", release / "openapi/openapi.yaml"
    run(npm, "ci", "--prefer-offline", "--ignore-scripts", "--no-audit", folder=project)
    run(tools / "openapi-typescript", contract, "-o", "holdem.ts", folder=project)
    run(tools / "tsc", folder=project)

    for _ in range(2):
        seen = json.loads(run(node, "play.js", house.url, folder=project))
        assert seen["refusal"] == "illegal_action"
        assert seen["pot"] == seen["polled_pot"] == seen["streamed_pot"] > 0
        assert seen["table_status"] == "closed"
    assert house.happenings() >= NOVELTIES
