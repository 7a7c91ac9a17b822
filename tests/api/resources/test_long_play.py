"""Hundreds of hands through the API, with every reply checked for chips, rules and secrets."""

from random import Random

import pytest

from tests.holdem.helpers import cards_in
from tests.support.client import people

TYPES = {"fold", "check", "call", "bet", "raise"}


def check_hand(hand, reader):
    """No chip appears or vanishes, and the only cards are those that the reader may see."""
    seats, result = hand["seats"], hand["result"]
    in_the_middle = 0 if result else hand["pot"]
    assert sum(s["stack"] for s in seats) + in_the_middle == sum(s["starting_stack"] for s in seats)
    assert hand["pot"] == sum(seat["committed"] for seat in seats)
    shown = {each["seat"] for each in result["showdown"]} if result else set()
    assert not shown & {seat["seat"] for seat in seats if seat["status"] == "folded"}
    face_up = [s for s in seats if s["seat"] in shown or s["player_id"] == reader.id]
    assert cards_in(hand) == {*hand["board"], *(card for s in face_up for card in s["cards"])}
    assert len(hand["board"]) == {"preflop": 0, "flop": 3, "turn": 4, "river": 5}[hand["street"]]


def listed_action(hand, random):
    legal = random.choices(hand["legal_actions"], [1, 5, 2][: len(hand["legal_actions"])])[0]
    if "min" not in legal:
        return {"type": legal["type"]}, None
    sizes = {"min": legal["min"], **{k: v for k, v in legal["presets"].items() if v is not None}}
    if random.random() < 0.6:
        size = random.choice(list(sizes))
        return {"type": legal["type"], "size": size}, sizes[size]
    to = random.choice([legal["min"], random.randint(legal["min"], legal["max"]), legal["max"]])
    return {"type": legal["type"], "to": to}, to


def unlisted_actions(hand):
    listed = {legal["type"]: legal for legal in hand["legal_actions"]}
    for kind in sorted(TYPES - listed.keys()):
        yield {"type": kind}, "illegal_action"
    if wager := listed.get("bet") or listed.get("raise"):
        for to in (wager["min"] - 1, wager["max"] + 1):
            yield {"type": wager["type"], "to": to}, "amount_out_of_range"
        if wager["presets"]["all_in"] is None:
            yield {"type": wager["type"], "size": "all_in"}, "amount_out_of_range"


def play_hand(table, players, random):
    """Returns the reply that ended the hand, and who got it."""
    actions = f"{table}/hands/current/actions"
    player = players[0]
    hand = player.deal(table)
    check_hand(hand, player)
    while hand["status"] == "in_progress":
        if players[hand["to_act"]] is not player:
            assert hand["legal_actions"] == []
            assert player.refused("POST", actions, {"type": "fold"})["code"] == "not_your_turn"
            player = players[hand["to_act"]]
            hand = player.get(f"{table}/hands/current")
            check_hand(hand, player)
        if random.random() < 0.25:
            for body, code in unlisted_actions(hand):
                problem = player.refused("POST", actions, body)
                assert (problem["code"], problem["legal_actions"]) == (code, hand["legal_actions"])
            assert player.get(table)["hand"] == hand
        body, to = listed_action(hand, random)
        turn, hand = hand["turn"], player.post(actions, body)
        taken = hand["actions"][turn]
        assert (taken["type"], taken["to"]) == (body["type"], to or taken["to"])
        check_hand(hand, player)
    return hand, player


def check_chips_between_hands(table, events):
    """A hand starts with what the last one left, but for those who sat down or rebought."""
    stacks = {}
    for event in events:
        if event["type"] in ("player_joined", "seat_changed"):
            assert event["stack"] == table["settings"]["starting_stack"]
            assert stacks.get(event["seat"], 0) == 0
            stacks[event["seat"]] = event["stack"]
        elif event["type"] == "hand_started":
            assert {seat["seat"]: seat["stack"] for seat in event["seats"]} == stacks
        elif event["type"] == "hand_completed":
            stacks = {seat["seat"]: seat["stack"] for seat in event["seats"]}
    assert {seat["seat"]: seat["stack"] for seat in table["seats"]} == stacks


@pytest.mark.parametrize(
    ("hands", "humans", "settings"),
    [
        (100, 1, {"size": 6, "bots": 5}),
        (40, 1, {"size": 2, "bots": 1, "structure": "pot_limit"}),
        (30, 2, {"size": 10, "bots": 8, "structure": "mixed", "ante": 2, "starting_stack": 300}),
        (30, 3, {"size": 4, "bots": 1, "structure": "fixed_limit", "starting_stack": 85}),
    ],
    ids=["no_limit", "pot_limit", "mixed", "fixed_limit"],
)
@pytest.mark.long
def test_hand_after_hand_keeps_its_chips_its_rules_and_its_secrets(api, hands, humans, settings):
    random = Random(7)
    table, players = people(
        api, humans, **settings, visibility="public", rebuys=True, sandbox=True, seed=7
    )
    endings = []
    for _ in range(hands):
        hand, player = play_hand(table, players, random)
        endings.append((hand, player))
        for seat in hand["seats"]:
            if seat["kind"] == "human" and not seat["stack"]:
                players[seat["seat"]].post(f"{table}/seats/{seat['seat']}/rebuys")

    # Once there is a later hand, each is drawn again from its stored events alone.
    final = players[0].get(table)
    events = api.events(table)
    players[0].deal(table)
    for hand, player in endings:
        assert player.get(f"{table}/hands/{hand['number']}") == hand
    for reader in (api, *players):
        for hand in reader.pages(f"{table}/hands", limit=100):
            check_hand(hand, reader)

    assert [event["id"] for event in events] == list(range(1, final["last_event_id"] + 1))
    public = ("board_dealt", "cards_tabled", "hand_shown")
    assert not cards_in([e for e in events if e["type"] not in public])
    tabled, shown = (
        {(e["hand"], *e["cards"]) for e in events if e["type"] == k} for k in public[1:]
    )
    assert tabled <= shown
    check_chips_between_hands(final, events)
    assert {bool(hand["result"]["showdown"]) for hand, _ in endings} == {True, False}
