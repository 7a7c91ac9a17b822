"""A client from openapi-python-client, unedited.

Where it can't parse a nullable object it hands over a plain dict, so these tests check types.
"""

import importlib
import subprocess
import sys
from types import SimpleNamespace

import httpx
import pytest

from tests.support.server import ROOT

pytestmark = pytest.mark.long

PACKAGE = "generated_holdem"


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("python-client")
    config = folder / "config.yaml"
    config.write_text("post_hooks: []")  # they only format the code
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    command += ["--path", ROOT / "openapi/openapi.yaml", "--config", config]
    command += ["--meta", "none", "--output-path", folder / PACKAGE]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout

    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        operations = {
            path.stem: importlib.import_module(f"{PACKAGE}.api.{path.parent.name}.{path.stem}").sync
            for path in (folder / PACKAGE).glob("api/*/[a-z]*.py")
        }
        models = importlib.import_module(f"{PACKAGE}.models")
        yield SimpleNamespace(package=sys.modules[PACKAGE], models=models, **operations)


@pytest.fixture
def connect(generated, shared_server):
    """Makes a client for a new player."""
    url = shared_server("sqlite").url

    def new_player(**httpx_args):
        with generated.package.Client(url) as client:
            request = generated.models.PlayerRequest(name="Ada")
            token = generated.create_player(client=client, body=request).token
        return generated.package.AuthenticatedClient(url, token, httpx_args=httpx_args)

    return new_player


def play_a_hand(api, client):
    """Against bots: the table's id, the refusal of an illegal check, and the complete hand."""
    models = api.models
    settings = models.TableRequest(size=3, sandbox=True, seed=1)
    table_id = api.create_table(client=client, body=settings).id

    def act(kind, **more):
        action = models.ActionRequest(type_=models.ActionType(kind), **more)
        return api.act(table_id, "current", client=client, body=action)

    hand = api.deal_hand(table_id, client=client)
    refusal = act("check")
    while hand.status is models.HandStatus.IN_PROGRESS:
        match hand.legal_actions:
            case [*_, models.LegalBet(presets=presets)]:
                hand = act("bet", to=presets.half_pot, turn=hand.turn)
            case [_, cheapest, *_]:
                hand = act(cheapest.type_)
            case _:
                pytest.fail(f"Nothing to do in {hand}")
    return table_id, refusal, hand


def test_it_plays_a_hand_and_reads_its_events(generated, connect):
    models = generated.models
    with connect() as client:
        table_id, refusal, hand = play_a_hand(generated, client)
        batch = generated.list_events(table_id, client=client)
        generated.close_table(table_id, client=client)
        stream = generated.stream_events(table_id, client=client, after=0)

    assert refusal.code == "illegal_action"
    assert isinstance(refusal.legal_actions[1], models.LegalCall)
    assert isinstance(hand.result, models.HandResult)
    assert batch.table.hand == hand
    acted = [event.action for event in batch.items if isinstance(event, models.PlayerActedEvent)]
    assert acted == hand.actions
    assert isinstance(batch.items[-1], models.HandCompletedEvent)
    assert not any(isinstance(event, models.UnknownEvent) for event in batch.items)
    assert stream.count('"type":"player_acted"') == len(acted)


def test_it_sends_json_unless_it_is_given_a_form(generated, connect):
    models, sent = generated.models, []
    with connect(event_hooks={"request": [sent.append]}) as client:
        for body in (
            models.PlayerRequest(name="Ada"),
            models.PlayerForm(name="Ada"),
            models.PlayerMultipartForm(name="Ada"),
        ):
            assert generated.create_player(client=client, body=body).name == "Ada"

    assert [request.headers["Content-Type"].partition(";")[0] for request in sent] == [
        "application/json",
        "application/x-www-form-urlencoded",
        "multipart/form-data",
    ]


class LaterRelease(httpx.HTTPTransport):
    """The real server, with every reply grown in each way that v1 may grow."""

    def handle_request(self, request):
        response = super().handle_request(request)
        response.read()
        body = self.grown(response.json())
        if request.url.path.endswith("/events"):
            at = body["items"][0]["at"]
            body["items"].append({"id": 999, "type": "chat", "hand": None, "at": at, "text": "gg"})
        return httpx.Response(response.status_code, json=body)

    def grown(self, value):
        if isinstance(value, list):
            return [self.grown(each) for each in value]
        if not isinstance(value, dict):
            return value
        growing = value.keys() & {"code", "closed_reason", "reason", "style", "structure"}
        inner = {name: self.grown(each) for name, each in value.items()}
        return inner | dict.fromkeys(growing, "novel") | {"novelty": {"is": ["here"]}}


def test_it_survives_unknown_fields_event_types_and_values(generated, connect):
    models = generated.models
    with connect(transport=LaterRelease()) as client:
        table_id, refusal, hand = play_a_hand(generated, client)
        generated.close_table(table_id, client=client)
        batch = generated.list_events(table_id, client=client)

    *known, chat = batch.items
    assert isinstance(chat, models.UnknownEvent)
    assert (chat.type_, chat["text"]) == ("chat", "gg")
    assert not any(isinstance(event, models.UnknownEvent) for event in known)
    table = batch.table
    assert isinstance(table.hand, models.Hand)
    assert isinstance(hand.result, models.HandResult)
    assert hand["novelty"] == table.seats[0]["novelty"] == {"is": ["here"]}
    assert refusal.code == table.closed_reason == known[-1].reason == "novel"
    assert table.seats[1].style == table.settings.structure == hand.structure == "novel"
