"""Hands and tables for tests, written the way a player would tell them."""

import json
import os
import re
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec
import pytest

from holdem import Move, Options, Script, Table
from holdem.cards import parse_cards
from holdem.hand.actions import Call, Wager
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import blinds_after
from holdem.hand.posts import antes_and_blinds
from holdem.hand.structures import Stakes
from holdem.players import Player

CHECKOUT = Path(__file__).parents[2]

# On this board each of these hands beats all that follow it.
BOARD = "2c 7d 9h 3s 4c"
BEST_TO_WORST = "AsAd KsKd QsQd JsJd TsTd 8s8d 6s6d 5s5d KhQh JhTh"
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def cards(text):
    """The cards in "AsKd" or "As Kd"."""
    return tuple(parse_cards(re.findall(r"\S\S", text)))


def position(diagram):
    """A hand, played as far as its diagram goes:

        game     pot_limit 5/10 ante 2
        stacks   1000*  70    -  1000
        cards    AsAd   KsKd  -  QsQd
        board    2c 7d 9h 3s 4c
        preflop  0 raise 35, 1 call, 3 call
        flop     1 bet 33

    The columns are the seats from 0, `*` is the button and `-` an empty seat. Only `stacks` is
    needed: the game is no-limit 5/10, and the lower seat has the better hand.
    """
    rows = dict(line.split(maxsplit=1) for line in diagram.strip().splitlines())
    structure, blinds, *ante = rows.pop("game", "no_limit 5/10").split()
    stakes = Stakes(structure, *map(int, blinds.split("/") + ante[1:]))
    columns = {n: text for n, text in enumerate(rows.pop("stacks").split()) if text != "-"}
    (button,) = [seat for seat, text in columns.items() if text.endswith("*")]
    hands = rows.pop("cards", BEST_TO_WORST).split()
    deal = Deal({seat: cards(hands[seat]) for seat in columns}, cards(rows.pop("board", BOARD)))
    hand = start(stakes, {n: int(text.rstrip("*")) for n, text in columns.items()}, button, deal)
    for street, moves in rows.items():
        for move in moves.split(","):
            assert hand.record.street == street, f"{move} falls on the {hand.record.street}"
            seat, *what = move.split()
            act(hand, int(seat), *what)
    return hand


def start(stakes, stacks, button, deal):
    parse_cards([*deal.board, *(card for hand in deal.hole_cards.values() for card in hand)])
    players = {seat: Player(f"player {seat}", f"Seat {seat}", None) for seat in stacks}
    blinds = blinds_after(stacks, button)
    return Hand.start(
        stakes, players, stacks, blinds, antes_and_blinds(stakes, stacks, blinds), deal
    )


def act(hand, seat, kind, to=None):
    assert hand.to_act == seat, f"seat {hand.to_act} is to act, not {seat}"
    hand.act(Move(kind, to and int(to)))


def choices(hand):
    """Who is to act and what they may do: "2: fold, call 10, raise 20-1000"."""

    def words(legal):
        if isinstance(legal, Wager):
            return f"{legal.type} {legal.min}" + (f"-{legal.max}" if legal.max > legal.min else "")
        return f"call {legal.amount}" if isinstance(legal, Call) else legal.type

    return f"{hand.to_act}: {', '.join(map(words, hand.legal_actions()))}"


def final_stacks(hand):
    assert hand.record.complete, f"the hand is not over: {choices(hand)}"
    return [seat.stack for seat in hand.record.seats.values()]


def read_hands(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def recorded_hands(name):
    """The public hands in "pluribus" or "pokerstars", which are not ours to distribute."""
    folder = Path(os.environ.get("HOLDEM_RECORDED_HANDS") or CHECKOUT.parent / "shared" / "hands")
    path = (folder / name).with_suffix(".jsonl")
    if not path.exists():
        pytest.skip(f"no {path.name}: set HOLDEM_RECORDED_HANDS to the folder that holds it")
    return read_hands(path)


def real_histories(site):
    """Files as players have them, which are not ours to distribute either."""
    folder = Path(os.environ.get("HOLDEM_HISTORIES") or CHECKOUT.parent / "shared" / "histories")
    if not (folder / site).exists():
        pytest.skip(f"no {site} files: set HOLDEM_HISTORIES to the folder that holds them")
    return sorted((folder / site).iterdir())


def play_recorded(case):
    stakes = Stakes(case["structure"], case["small_blind"], case["big_blind"], case["ante"])
    deal = Deal(dict(enumerate(map(tuple, case["hole_cards"]))), tuple(case["board"]))
    hand = start(stakes, dict(enumerate(case["stacks"])), case["button"], deal)
    for action in case["actions"]:
        act(hand, *action)
    return hand


def table_of(names, **options):
    """A sandbox with these people in seats from 0, and no bots unless asked. Names are ids."""
    host, *guests = names.split()
    table = Table.open(host, host, Options(**{"bots": 0, "sandbox": True} | options))
    for guest in guests:
        table.join(guest, guest)
    table.publish(NOON)
    return table


def rigged(table, **script):
    """A script in which the lower seat has the better hand."""
    hands = BEST_TO_WORST.split()[: table.settings.size]
    dealt_in = table.next_players({})
    hole_cards = [cards(hand) if seat in dealt_in else None for seat, hand in enumerate(hands)]
    return Script(hole_cards=hole_cards, board=cards(BOARD), **script)


def play(table, moves):
    """Play "Ada raise 30, Ben call"."""
    for move in moves.split(","):
        name, kind, *to = move.split()
        table.act(name, Move(kind, *map(int, to)))


def fold_round(table):
    while table.to_act:
        table.act(table.to_act.player_id, Move("fold"))


def most(hand):
    """The move that puts in the most chips."""
    last = hand.legal_actions()[-1]
    return Move(last.type, last.max if isinstance(last, Wager) else None)


def all_in(table):
    while table.to_act:
        table.act(table.to_act.player_id, most(table.hand))


def stacks(table):
    return {seat.name: seat.stack for seat in table.seating.seats}


def after(seconds):
    return NOON + timedelta(seconds=seconds)


def news(table, *types, now=NOON):
    """Publish, and return the events of these types."""
    return [event for event in table.publish(now) if event.type in types]


@contextmanager
def refused(table, refusal, match=None):
    """Expect exactly this refusal, and that it changes nothing."""
    before = stored(table)
    with pytest.raises(refusal, match=match) as raised:
        yield raised
    assert raised.type is refusal
    assert stored(table) == before


def stored(table):
    return msgspec.json.encode(table)


def restored(table):
    return msgspec.json.decode(stored(table), type=Table)


def cards_in(value):
    """Every card that a view or an event holds, in whatever field."""
    return set(re.findall(r'"([2-9TJQKA][cdhs])"', msgspec.json.encode(value).decode()))
