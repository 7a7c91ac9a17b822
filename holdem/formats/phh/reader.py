"""Reads Poker Hand History files: one hand in a .phh, or one in each section of a .phhs."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import partial
from itertools import islice
from typing import Annotated, Any
from zoneinfo import ZoneInfo

import msgspec

from holdem.cards import Card, parse_cards
from holdem.errors import InvalidInput
from holdem.formats.pokerstars.reader import CURRENCIES, ZONES
from holdem.formats.transcript import CUT_OFF, KEY, MAX_CHIPS, MAX_LINES, Transcript, Unreadable
from holdem.hand.posts import PostKind
from holdem.hand.structures import Structure

FIRST_LINE = re.compile(r"^\s*variant\s*=")

_SECTION = re.compile(r"""\W?\s*\[\s*["']?([\w-]{1,100})["']?\s*\]\s*(#.*)?$""")
_MAX_CHARACTERS = 100_000  # of one hand


class Fields(msgspec.Struct):
    """Those that are read. The ones with an underscore are in our own exports."""

    antes: list[Decimal]
    blinds_or_straddles: list[Decimal]
    starting_stacks: list[Decimal]
    actions: list[str]
    min_bet: Decimal | None = None
    small_bet: Decimal | None = None
    players: list[str] = []
    seats: list[int] = []
    winnings: list[Decimal] = []
    finishing_stacks: list[Decimal] = []
    hand: int | str | None = None
    event: str | None = None
    level: int | None = None
    currency: str | None = None
    year: int | None = None
    month: int = 1
    day: int = 1
    time_of_day: time = msgspec.field(default=time(), name="time")
    time_zone: str = "UTC"
    _structure: Structure | None = None
    _player_ids: list[str] = []
    _hero: int | None = None
    _big_blind_ante: int = 0
    _second_board: str = ""
    _imported_as: Annotated[str, msgspec.Meta(pattern=rf"^{KEY}\Z")] | None = None
    _cash_drop: Annotated[int, msgspec.Meta(ge=0, le=MAX_CHIPS)] = 0
    _cash_outs: list[Annotated[int, msgspec.Meta(ge=-MAX_CHIPS, le=MAX_CHIPS)]] = []


def split(
    lines: Callable[[], Iterable[str]], hero: str | None
) -> Iterator[tuple[int, Callable[[], Transcript]]]:
    hero = hero or _owner(islice(_sections(lines()), 100))
    for start, name, text in _sections(lines()):
        yield start, partial(_read, name, text, hero)


def _sections(lines: Iterable[str]) -> Iterator[tuple[int, str, str]]:
    """Each is parsed alone, so that a broken one loses no other."""
    start, name, size = 1, "", 0
    body: list[str] = []
    for number, line in enumerate(lines, 1):
        if section := _SECTION.match(line):
            if name or any(map(FIRST_LINE.search, body)):
                yield start, name, "".join(body)
            start, name, size, body = number, section[1], 0, []
        elif len(body) < MAX_LINES and (size := size + len(line)) < _MAX_CHARACTERS:
            body.append(line)
    yield start, name, "".join(body)


def _owner(sections: Iterable[tuple[int, str, str]]) -> str | None:
    """The one player, if there is only one, whose cards the file knows without seeing them."""
    known: set[str] = set()
    for _, name, text in sections:
        with suppress(Unreadable, InvalidInput):
            hand = _read(name, text, None)
            unseen = {p for p, cards in hand.dealt.items() if cards} - hand.shown_later.keys()
            known.update(hand.aliases[player] for player in unseen if not hand.showdown.get(player))
    return known.pop() if len(known) == 1 else None


def _read(section: str, text: str, hero: str | None) -> Transcript:
    try:
        given: dict[str, Any] = tomllib.loads(text, parse_float=Decimal)
        if (variant := given.get("variant", "NT")) not in ("NT", "FT"):
            raise Unreadable(f"The hand is of the variant {variant!s:.10}, not Texas Hold'em.")
        fields = msgspec.convert(given, Fields)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
        raise Unreadable(f"The hand is cut off, or is not valid PHH: {error}.") from None
    players = [f"p{n}" for n in range(1, len(fields.starting_stacks) + 1)]
    lists = [fields.antes, fields.blinds_or_straddles]
    optional: list[list[Any]] = [fields.players, fields.seats, fields.finishing_stacks]
    lists += filter(None, [*optional, fields.winnings, fields._cash_outs])
    if len(players) < 2 or any(len(each) != len(players) for each in lists):
        raise Unreadable("The hand needs two players or more, and each list one entry for each.")
    amounts = [*fields.antes, *fields.blinds_or_straddles, *fields.starting_stacks]
    if not all(chips.is_finite() for chips in amounts):
        raise Unreadable("The hand does not give every stack and blind as a number.")
    amounts += fields.winnings + fields.finishing_stacks
    cents = any("." in text for text in map(str, amounts)) or any(
        re.match(r"\w+ cbr \d*\.", action) for action in fields.actions
    )
    symbol = str(given.get("currency_symbol"))  # not in `Fields`, or every hand's key would change
    currency = (fields.currency or CURRENCIES.get(symbol, "")).upper()
    ours = bool(fields._player_ids and section)
    hand = Transcript(
        site="phh",
        site_id=section if ours else str(fields.hand or section or 1),
        identity=section if ours else repr(fields),
        structure=fields._structure or ("fixed_limit" if variant == "FT" else "no_limit"),
        decimals=2 if cents or symbol in CURRENCIES else 0,  # even if this hand has no cents
        key=fields._imported_as,
        played_at=_time(fields, given),
        tournament=fields.event if fields.level else None,
        level=fields.level,
        currency=currency if re.fullmatch("[A-Z]{3}", currency) else None,
        second_board=_cards(fields._second_board),
        cash_drop=fields._cash_drop,
    )
    for place, player in enumerate(players):
        stack = hand.chips(str(fields.starting_stacks[place]))
        hand.sit(player, fields.seats[place] if fields.seats else place + 1, stack)
        hand.aliases[player] = fields.players[place][:100] if fields.players else player
    hand.button = hand.seats[players[-1]]
    _post(hand, fields, players)
    for action in fields.actions:
        _act(hand, action)
    _settle(hand, fields, players)
    named = [p for p in players if hero and hand.aliases[p].casefold() == hero.casefold()]
    hand.hero = f"p{fields._hero}" if fields._hero else next(iter(named), None)
    return hand


def _time(fields: Fields, given: dict[str, Any]) -> datetime | None:
    if fields.year is None:
        return None
    zone = given.get("time_zone") or ZONES.get(str(given.get("time_zone_abbreviation")), "UTC")
    try:
        day = date(fields.year, fields.month, fields.day)
        return datetime.combine(day, fields.time_of_day, ZoneInfo(zone)).astimezone(UTC)
    except (ValueError, OverflowError, LookupError, OSError):
        raise Unreadable("The hand's date or time zone does not exist.") from None


def _cards(text: str) -> tuple[Card, ...]:
    cards = re.findall("10.|..?", text)
    return tuple(parse_cards(card for card in cards if "?" not in card))


def _post(hand: Transcript, fields: Fields, players: list[str]) -> None:
    listed = players[::-1] if len(players) == 2 else players  # the small blind is always first
    antes = {p: hand.chips(str(chips)) for p, chips in zip(listed, fields.antes, strict=True)}
    sizes = fields.blinds_or_straddles
    blinds = {p: hand.chips(str(abs(chips))) for p, chips in zip(listed, sizes, strict=True)}
    least_bet = fields.min_bet or fields.small_bet
    no_small_blind = sizes[0] > 0 and (sizes[1] <= 0 or sizes[0] == least_bet != sizes[1])
    big = listed[0 if no_small_blind else 1]
    hand.small_blind = 0 if no_small_blind else blinds[listed[0]]
    hand.big_blind = blinds[big]
    each = 0 if fields._big_blind_ante else min(antes.values())
    owed: list[tuple[str, PostKind, int]] = [(player, "ante", each) for player in players]
    for place, player in enumerate(listed):
        kind: PostKind = "big_blind" if player == big else "straddle" if place else "small_blind"
        behind = hand.stacks[player] - antes[player]
        if sizes[place] < 0:  # PokerKit's way to write a post by a player who is new, or is back
            is_small = blinds[player] < min(hand.big_blind, behind)
            kind = "missed_small_blind" if is_small else "missed_big_blind"
        owed.append((player, kind, min(blinds[player], behind)))
        owed.append(
            (player, "ante" if player == big else "missed_small_blind", antes[player] - each)
        )
    left = hand.stacks.copy()
    for player, kind, chips in owed:
        if (chips := min(chips, left[player])) > 0:
            hand.posts.append((player, kind, chips))
            left[player] -= chips


def _act(hand: Transcript, action: str) -> None:
    words, _, comment = action.partition("#")
    match words.split() or ["#", *comment.split()]:
        case ["d", "dh", player, cards]:
            hand.dealt[player] = _cards(cards)
            hand.seat(player)
        case ["d", "db", cards]:
            hand.board += _cards(cards)
        case [player, "f"]:
            hand.move(player, "fold")
        case [player, "cc"]:
            hand.move(player, "call")
        case [player, "cbr", to]:
            hand.move(player, "raise", to=hand.chips(to))
        case [player, "sm"]:
            hand.showdown.setdefault(player, ())
        case [player, "sm", cards]:
            hand.show(player, hand.dealt.get(player, ()) if cards == "-" else _cards(cards))
        case ["#", player, "shows", cards] if player in hand.seats:
            with suppress(InvalidInput):  # then it is only a comment
                hand.shown_later[player] = _cards(cards)
        case ["#", *_]:
            pass
        case _:
            raise Unreadable(f"The action {action[:40]!r} is not one of Hold'em.")
    if len(hand.board) > 5:
        raise Unreadable("The board has more than five cards.")


def _settle(hand: Transcript, fields: Fields, players: list[str]) -> None:
    hand.cash_outs.update(dict(zip(players, fields._cash_outs, strict=False)))
    if any(fields.winnings) or hand.cash_outs:
        won = zip(players, fields.winnings, strict=False)
        hand.won.update({player: hand.chips(str(chips)) for player, chips in won if chips})
    elif fields.finishing_stacks:
        stacks = zip(players, fields.finishing_stacks, strict=True)
        hand.final_stacks = {player: hand.chips(str(chips)) for player, chips in stacks}
    else:
        folded = {move.name for move in hand.moves if move.type == "fold"}
        live = set(players) - folded
        # "sm ????" is a turn at the showdown too, though it shows no cards.
        if len(live) > 1 and not live <= {*hand.showdown, *hand.shown_later}:
            raise Unreadable(CUT_OFF)
