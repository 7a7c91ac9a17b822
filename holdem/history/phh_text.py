"""Poker Hand History, a TOML format: https://github.com/uoftcprg/phh-std.

Each hand is one section of a .phhs file. Players are listed from the button's left, and actions
call them p1, p2 and so on, so a name appears only once, as a string.
"""

from collections.abc import Iterator, Sequence
from datetime import time
from typing import TypeAlias

from holdem.hand.actions import WAGERS
from holdem.hand.positions import clockwise
from holdem.hand.record import HandSeat
from holdem.hand.view import HandView
from holdem.history.caveats import caveats
from holdem.history.facts import (
    hand_id,
    last_street_played,
    result_of,
    start_of,
    streets,
    winnings,
)

Value: TypeAlias = bool | int | str | time | Sequence["Value"]

POT_LIMIT_NOTE = (
    "This hand was pot-limit hold'em, which PHH has no code for. It is written as no-limit, "
    "where every one of its bets is legal too."
)
_CODES = {"fold": "f", "check": "cc", "call": "cc", "bet": "cbr", "raise": "cbr"}


def phh(hand: HandView, table_name: str, size: int) -> str:
    players = [hand.seat(n) for n in clockwise([seat.seat for seat in hand.seats], hand.button)]
    started, won = start_of(hand), winnings(hand)
    notes = [POT_LIMIT_NOTE] if hand.structure == "pot_limit" else []
    fields: dict[str, Value] = {
        **_game(hand),
        "ante_trimming_status": True,  # a short ante wins only as much from each opponent
        "antes": [hand.ante] * len(players),
        # The small blind comes first even heads-up, where it is the second player who posts it.
        "blinds_or_straddles": [hand.small_blind, hand.big_blind] + [0] * (len(players) - 2),
        "starting_stacks": [player.starting_stack for player in players],
        "actions": list(_actions(hand, players)),
        "time": started.time().replace(microsecond=0),
        "time_zone": "UTC",
        "day": started.day,
        "month": started.month,
        "year": started.year,
        "hand": hand.number,
        "table": table_name,
        "seat_count": size,
        "seats": [player.seat + 1 for player in players],
        "players": [player.name for player in players],
        "finishing_stacks": [player.stack for player in players],
        "winnings": [won[player.seat] for player in players],
        # An underscore marks a field of our own.
        "_structure": hand.structure,
        "_player_ids": [player.player_id for player in players],
    }
    lines = [
        f"[{hand_id(hand)}]",
        *(f"# {note}" for note in notes + caveats(hand)),
        *(f"{key} = {_toml(value)}" for key, value in fields.items()),
    ]
    return "\n".join(lines) + "\n\n"


def _game(hand: HandView) -> dict[str, Value]:
    if hand.structure == "fixed_limit":
        return {"variant": "FT", "small_bet": hand.big_blind, "big_bet": 2 * hand.big_blind}
    return {"variant": "NT", "min_bet": hand.big_blind}


def _actions(hand: HandView, players: list[HandSeat]) -> Iterator[str]:
    label = {player.seat: f"p{place}" for place, player in enumerate(players, 1)}
    for player in players:
        yield f"d dh {label[player.seat]} {''.join(player.cards or ('??', '??'))}"
    for street, cards, actions in streets(hand):
        if cards:
            yield f"d db {''.join(cards)}"
        for action in actions:
            amount = f" {action.to}" if action.type in WAGERS else ""
            yield f"{label[action.seat]} {_CODES[action.type]}{amount}"
        if street == last_street_played(hand):  # all-in hands are shown before the board runs out
            for shown in result_of(hand).showdown:
                yield f"{label[shown.seat]} sm {''.join(shown.cards)}"


def _toml(value: Value) -> str:
    match value:
        case bool():
            return str(value).lower()
        case int() | time():
            return str(value)
        case str():
            return f'"{"".join(map(_escaped, value))}"'
        case _:
            return f"[{', '.join(map(_toml, value))}]"


def _escaped(char: str) -> str:
    if char in '"\\':
        return "\\" + char
    return char if char.isprintable() else f"\\U{ord(char):08X}"
