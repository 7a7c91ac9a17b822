"""Lists, with a line for each item."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from api.text.layout import Json, columns, listing, minute, next_page, paragraphs
from api.text.statistics import BASICS, basics, note, tracked
from api.text.tables import in_words


def draw_tables(page: Json) -> str:
    rows = [
        [
            table["id"],
            table["settings"]["name"],
            table["stakes"],
            f"{len(table['seats'])} of {table['settings']['size']}",
            table["open_seats"],
            "paused" if table["paused"] else table["status"],
            minute(table["created_at"]),
            "your turn" if table["you"] and table["you"]["your_turn"] else "",
        ]
        for table in page["items"]
    ]
    headings = ["Table", "Name", "Stakes", "Seats", "Open", "Status", "Created (UTC)", ""]
    return listing(page, headings, rows)


def draw_hands(page: Json) -> str:
    rows = [
        [hand["number"], hand["pot"], " ".join(hand["board"]), _winners(hand)]
        for hand in page["items"]
    ]
    return listing(page, ["Hand", "Pot", "Board", "Won by"], rows)


def draw_actions(actions: Json) -> str:
    rows = [[a["turn"], a["street"], a["seat"], in_words(a)] for a in actions["items"]]
    return listing(actions, ["Turn", "Street", "Seat", "Action"], rows)


def draw_stats(page: Json) -> str:
    players = page["items"]
    rows = [[_place(each), each["name"], each["label"] or "", *basics(each)] for each in players]
    listed = columns([["Seat", "Player", "Style", *BASICS], *rows]) if rows else ["None."]
    more = tracked("Player", [(each["name"], each) for each in players]) if rows else []
    up_to_date = all(each["hands_counted"] >= each["hands"] for each in players)
    return paragraphs([listed, *more, note(up_to_date), next_page(page)])


def draw_ledger(page: Json) -> str:
    rows = [
        [
            _place(entry),
            entry["display_name"],
            entry["bought_in"],
            entry["stack"],
            f"{entry['net']:+}",
            f"adjusted by {entry['adjusted']:+}" if entry["adjusted"] else "",
        ]
        for entry in page["items"]
    ]
    return listing(page, ["Seat", "Player", "Bought in", "Stack", "Net", ""], rows)


def draw_tokens(page: Json) -> str:
    rows = [
        [
            token["id"],
            minute(token["created_at"]),
            minute(token["last_used_at"]),
            "this one" if token["current"] else "",
            token["name"],
        ]
        for token in page["items"]
    ]
    return listing(page, ["Token", "Made (UTC)", "Last used", "", "Name"], rows)


def draw_pairing(pairing: Json) -> str:
    return f"{pairing['code']}\n\nType it on the other device within five minutes. It works once.\n"


def draw_message(message: Json) -> str:
    return f"{_said(message)}\n"


def draw_messages(page: Json) -> str:
    rows = [[minute(message["at"]), _said(message)] for message in page["items"]]
    return listing(page, ["Time (UTC)", "Message"], rows)


def draw_events(batch: Json) -> str:
    return paragraphs([event_lines(batch["items"]), [f"For more: ?after={batch['last_event_id']}"]])


def event_lines(events: list[Json]) -> list[str]:
    rows = [[event["id"], event["type"], _particulars(event)] for event in events]
    return columns([["Id", "Event", ""], *rows]) if rows else ["Nothing new."]


def draw_fields(reply: Json) -> str:
    """A small reply with nothing nested in it."""
    return paragraphs([columns([[f"{name}:", f"{value} "] for name, value in reply.items()])])


def _place(player: Json) -> str:
    return "left" if player["seat"] is None else str(player["seat"])


def _said(message: Json) -> str:
    """Quoted and on one line, so that it can't pass for anything but a message."""
    return f"{message['name']}: {json.dumps(message['text'], ensure_ascii=False)}"


def _winners(hand: Json) -> str:
    if not hand["result"]:
        return "(in progress)"
    seats = {share["seat"] for pot in hand["result"]["pots"] for share in pot["winners"]}
    return ", ".join(seat["name"] for seat in hand["seats"] if seat["seat"] in seats)


def _particulars(event: Json) -> str:
    if event["type"] == "message_posted":
        return _said(event)
    if event["type"] == "settings_changed":
        return ", ".join(f"{name} {event['settings'][name]}" for name in event["changed"])
    apart = "id", "type", "at", "after"
    told = {name: value for name, value in event.items() if name not in apart}
    words = ", ".join(_words(told.items()))
    return f"{words} ({_chips(event['after'])})" if "after" in event else words


def _chips(after: Json) -> str:
    stacks = (f"seat {seat['seat']} has {seat['stack']}" for seat in after["seats"])
    return ", ".join([f"pot {after['pot']}", *stacks])


def _words(fields: Iterable[tuple[str, Any]]) -> Iterator[str]:
    """Plain fields as "seat 2". Lists of objects are too long for a line, and are left out."""
    for name, value in fields:
        if isinstance(value, dict):
            yield from _words(value.items())
        elif isinstance(value, list | tuple):
            if value and not isinstance(value[0], dict):
                yield f"{name} {' '.join(map(str, value))}"
        elif value is True:
            yield name
        elif value is not None and value is not False:
            yield f"{name} {value}"
