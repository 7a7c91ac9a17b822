"""Reads Poker Now's log: a CSV file of sentences, newest first.

A player is written "Name @ id". The log tells its owner's cards, but never who the owner is.
"""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from holdem.cards import Card, parse_cards
from holdem.errors import InvalidInput
from holdem.formats.transcript import CUT_OFF, MAX_LINES, NUMBER, Transcript, Unreadable
from holdem.hand.actions import Street
from holdem.hand.posts import PostKind

# It finds the separator too, which a spreadsheet may have changed.
FIRST_LINE = re.compile(r'^(?=.*\bentry\b)(?=.*\bat\b)\W?\w*"? ?([,;\t])[\w\s",;]*$', re.IGNORECASE)

_START = re.compile(r'-- starting hand #(\d+)(.*?)(?:\(dealer: "(.*)"\))? ?(?:\(dead button\) )?--')
_SEAT = re.compile(rf'#(\d\d?) "(.{{1,200}}?)" \(({NUMBER})\)(?: \||$)')
_ACTION = re.compile(
    r'"(.*)" (folds|checks|calls|bets|raises|posts|shows|collected|gained|wins)\b([^"]*)$'
)
_STREET = re.compile(r"(flop|turn|river)( \(second \w+\))?:(.*)", re.IGNORECASE)
_RETURNED = re.compile(rf'Uncalled bet of ({NUMBER}) returned to "(.*)"')
_BOUNTY = re.compile(rf'"(.*)" paid ({NUMBER}) for the [^"]* bounty to "(.*)"')
_OWN_CARDS = "Your hand is "

_STREETS: dict[str, Street] = {"flop": "flop", "turn": "turn", "river": "river"}
_BLINDS: dict[str, PostKind] = {
    "a small blind": "small_blind",
    "a big blind": "big_blind",
    "straddle": "straddle",
}


class Row(NamedTuple):
    line: int
    entry: str
    at: str


def split(
    lines: Callable[[], Iterable[str]], hero: str | None
) -> Iterator[tuple[int, Callable[[], Transcript]]]:
    owner = {hero.casefold()} if hero else _owner(_hands(lines()))
    for rows in _hands(lines()):
        yield rows[0].line, partial(_read, rows, owner)


def _rows(lines: Iterable[str]) -> Iterator[Row]:
    lines = iter(lines)
    above, header = next((n, m) for n, line in enumerate(lines) if (m := FIRST_LINE.search(line)))
    table = csv.reader(chain([header.string], lines), delimiter=header[1], skipinitialspace=True)
    try:
        columns = [name.strip().lower() for name in next(table)]
        entry, at = columns.index("entry"), columns.index("at")
        for cells in table:
            if len(cells) > max(entry, at) and cells[entry] and cells[at][:1].isdigit():
                yield Row(above + table.line_num, cells[entry].strip(), cells[at].strip())
    except (csv.Error, ValueError) as error:
        raise InvalidInput(
            "file", f"The CSV is broken near line {table.line_num}: {error}."
        ) from None


def _hands(lines: Iterable[str]) -> Iterator[list[Row]]:
    """Each hand's rows, oldest first, up to the start of the next hand."""
    rows = _rows(lines)
    first = list(islice(rows, 100))
    newest_first = bool(first) and first[0].at >= first[-1].at  # unless it was sorted since
    hand: list[Row] = []
    for row in chain(first, rows):
        starts = row.entry.startswith("-- starting hand")
        if starts and not newest_first:
            yield from _if_a_hand(hand)
            hand = []
        if len(hand) < MAX_LINES or starts:
            hand.append(row)
        if starts and newest_first:
            yield hand[::-1]
            hand = []
    yield from _if_a_hand(hand[::-1] if newest_first else hand)


def _if_a_hand(rows: list[Row]) -> Iterator[list[Row]]:
    if any(row.entry.startswith(("-- starting hand", "-- ending hand")) for row in rows):
        yield rows


def _owner(hands: Iterable[list[Row]]) -> set[str]:
    """The names and ids of whoever showed the cards that the log calls yours."""
    known: set[str] = set()
    for rows in hands:
        own = [row.entry for row in rows if row.entry.startswith(_OWN_CARDS)]
        cards = set(own[0].removeprefix(_OWN_CARDS).split(", ")) if own else set()
        for row in rows:
            player, shows, shown = row.entry.rpartition('" shows a ')
            if shows and set(shown.rstrip(".").split(", ")) <= cards:
                known |= _known_as(player[1:])
    return known


def _known_as(player: str) -> set[str]:
    """A player may change their name, and gets a new id by logging in."""
    name, _, player_id = player.casefold().rpartition(" @ ")
    return {player.casefold(), name, player_id} - {""}


def _read(rows: list[Row], owner: set[str]) -> Transcript:
    hand, dealer = _start(rows)
    own: tuple[Card, ...] = ()
    ended = False
    for _, entry, _ in rows[1:]:
        if (action := _ACTION.match(entry)) and action[2] != "shows":
            _act(hand, *action.groups())
        elif action and action[1] in hand.seats:
            if ended:  # so it is no part of the showdown
                hand.showdown.setdefault(action[1], ())
            hand.show(action[1], _cards(action[3].removeprefix(" a ")))
        elif dealt := _STREET.match(entry):
            hand.deal(_STREETS[dealt[1].lower()], _cards(dealt[3]), second=bool(dealt[2]))
        elif returned := _RETURNED.match(entry):
            hand.returned.append((returned[2], hand.chips(returned[1])))
        elif bounty := _BOUNTY.match(entry):  # a side bet, such as for winning with 7-2
            hand.cash_outs[bounty[1]] -= hand.chips(bounty[2])
            hand.cash_outs[bounty[3]] += hand.chips(bounty[2])
        elif entry.startswith(_OWN_CARDS):
            own = _cards(entry.removeprefix(_OWN_CARDS))
        elif entry.startswith("-- ending hand"):
            ended = True
    if not ended:
        raise Unreadable(CUT_OFF)
    hand.button = hand.seats.get(dealer)
    _set_blinds(hand)
    if len(owners := [player for player in hand.seats if _known_as(player) & owner]) == 1:
        hand.hero = owners[0]
        hand.dealt[hand.hero] = own
    return hand


def _start(rows: list[Row]) -> tuple[Transcript, str]:
    start = _START.match(rows[0].entry)
    if not start:
        raise Unreadable("The hand's start is cut off.")
    number, game, dealer = start.groups()
    if other := re.search(r"Omaha|Pineapple|Short Deck", game):
        raise Unreadable(f"The hand is of {other[0]}, not Texas Hold'em.")
    stacks = next((row.entry for row in rows if re.match("Players? stacks:", row.entry)), None)
    if stacks is None:
        raise Unreadable("The hand does not list the players' stacks.")
    seats = _SEAT.findall(stacks)
    try:
        at = datetime.fromisoformat(rows[0].at)
        at = at.replace(tzinfo=at.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        example = "2021-10-10T01:05:23Z"
        raise Unreadable(f"The time {rows[0].at[:30]!r} should look like {example}.") from None
    hand = Transcript(
        site="pokernow",
        site_id=number,
        identity=f"{number} {at:%Y-%m-%d %H:%M}",
        structure="pot_limit" if "Pot Limit" in game else "no_limit",
        decimals=2 if any("." in stack for *_, stack in seats) else 0,
        played_at=at,
        rake=0,
    )
    for seat, player, stack in seats:
        hand.sit(player, int(seat), hand.chips(stack))
        hand.aliases[player] = player.rpartition(" @ ")[0] or player
    return hand, dealer


def _cards(text: str) -> tuple[Card, ...]:
    if "?" in text or "â" in text:
        raise Unreadable("The suits were lost when the file was saved again. Send the original.")
    return tuple(parse_cards(re.findall(r"[^][\s,.]+", text)))


def _act(hand: Transcript, player: str, verb: str, rest: str) -> None:
    hand.seat(player)
    if verb in ("folds", "checks"):
        hand.move(player, "fold" if verb == "folds" else "check")
        return
    amount = re.search(NUMBER, rest)
    chips = hand.chips(amount[0] if amount else rest.strip())
    if "bomb pot" in rest or (verb == "posts" and "ante" in rest):
        hand.posts.append((player, "ante", chips))
    elif verb == "posts" and "missing small blind" in rest:
        hand.posts.append((player, "missed_small_blind", chips))
    elif verb == "posts":
        named = [kind for words, kind in _BLINDS.items() if words in rest]
        hand.top_up(player, named[0] if named else "missed_big_blind", chips)
    elif verb in ("calls", "bets", "raises"):  # each gives the player's total for the round
        hand.move(player, "call" if verb == "calls" else "raise", to=chips)
    elif "bounty" not in rest:
        hand.won[player] += chips


def _set_blinds(hand: Transcript) -> None:
    """A hand does not state them, and a player who is short posts less."""
    posted = {kind: chips for _, kind, chips in hand.posts}
    hand.small_blind = posted.get("small_blind", 0)
    hand.big_blind = max(posted.get("big_blind", 0), posted.get("missed_big_blind", 0))
    if any(kind == "big_blind" and paid == hand.stacks[who] for who, kind, paid in hand.posts):
        hand.big_blind = max(hand.big_blind, 2 * hand.small_blind)
