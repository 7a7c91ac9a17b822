"""What a bot is given and may answer, held to the API itself."""

import json
from decimal import Decimal
from random import Random

import msgspec
import pytest
from marshmallow import ValidationError

import holdem
from api.schemas import hands as schemas
from holdem import Refusal
from holdem.arena.api_json import hand_json, move_from, view_from
from holdem.arena.faults import Fault
from holdem.hand.view import view_hand
from tests.holdem.arena.external.helpers import function, hands_in
from tests.support.client import Client, people
from tests.support.contract import contract


def comparable(hand):
    """Without who, where and when."""
    seats = [{**seat, "player_id": None, "name": None} for seat in hand["seats"]]
    return {**hand, "seats": seats, "table_id": None, "started_at": None, "last_event_id": None}


def test_a_bot_gets_the_hands_that_a_real_server_shows_that_seat(shared_server, notes, tmp_path):
    options = {"seed": 5, "history": tmp_path / "hands.phhs"}
    holdem.simulate([function("keeps_notes"), "always_pot", "always_call"], 3, **options)
    api = Client(shared_server("sqlite").url)
    for given in hands_in(notes):
        last, own = given[-1], given[-1]["you"]["seat"]
        table, players = people(api, 3, sandbox=True)
        cards = [seat["cards"] for seat in last["seats"]]
        before = players[0].get(table)["last_event_id"]
        players[0].deal(table, button=0, hole_cards=cards, board=last["board"])
        shown = []
        for action in last["actions"]:
            if action["seat"] == own:
                shown.append(players[own].get(f"{table}/hands/1"))
            to = action["to"] if action["type"] in ("bet", "raise") else None
            players[action["seat"]].act(table, action["type"], to=to)
        shown.append(players[own].get(f"{table}/hands/1"))
        assert [*map(comparable, given)] == [*map(comparable, shown)]
        assert given[0]["last_event_id"] == shown[0]["last_event_id"] - before
        assert len(given) > 3


def views_of_a_table_with_house_rules():
    rules = {"straddles": True, "mucking": True, "run_it_twice": True, "ante": 5}
    options = holdem.Options(size=3, sandbox=True, seed=1, ante_by="big_blind", **rules)
    table, random = holdem.Table.open("ada", "Ada", options), Random(1)
    table.choose("ada", 0, straddle=True)
    for _ in range(20):
        table.deal("ada", holdem.Script(stacks=[150, 100, 200]))
        holdem.play_bots(table)
        while legal := (view := view_hand(table.hand, "ada", table.id)).legal_actions:
            yield view
            kind = random.choice(legal[1:]).type
            table.act("ada", holdem.Move(kind, size="pot" if kind in ("bet", "raise") else None))
            holdem.play_bots(table)
        yield view


def test_any_view_is_written_as_the_apis_schema_writes_it_and_can_be_read_back():
    for view in views_of_a_table_with_house_rules():
        hand = json.loads(hand_json(view))
        assert hand == json.loads(msgspec.json.encode(schemas.Hand().dump(view)))
        you = msgspec.structs.replace(view.you, intents=[])
        assert view_from(hand) == msgspec.structs.replace(view, you=you)
    assert hand.keys() == contract()["components"]["schemas"]["Hand"]["properties"].keys()


@pytest.mark.parametrize("kind", ["call", "raise", "Raise", "all_in", None, 1, ["call"]])
@pytest.mark.parametrize(
    "rest",
    [
        {},
        *({"to": to} for to in (20, 20.0, 20.5, "20", True, None, [])),
        *({"size": size} for size in ("pot", "max", 3, [], None)),
        *({"turn": turn} for turn in (1, 1.0, True, "1", None)),
        {"to": 20, "size": "pot"},
        {"amount": 20},
    ],
)
def test_an_answer_is_taken_exactly_when_the_api_would_take_it(kind, rest):
    action = {"type": kind, **rest}
    try:
        body = {name: value for name, value in action.items() if value is not None}
        body = json.loads(json.dumps(body), parse_int=Decimal, parse_float=Decimal)
        theirs = schemas.ActionRequest().load(body)["move"]
    except (ValidationError, Refusal):
        with pytest.raises(Fault):
            move_from(action, turn=1)
    else:
        assert move_from(action, turn=1) == theirs
