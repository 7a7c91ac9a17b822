"""Reads PokerStars text, and the dialects of it that GGPoker and converters write."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import partial
from zoneinfo import ZoneInfo

from holdem.cards import Card, parse_cards
from holdem.formats.transcript import CUT_OFF, KEY, MAX_LINES, NUMBER, Transcript, Unreadable
from holdem.hand.actions import Street
from holdem.hand.positions import clockwise
from holdem.hand.posts import PostKind
from holdem.hand.structures import Structure

# Not only at the start of a line: files are joined end to end, with no line break between them.
FIRST_LINE = re.compile(
    r"(?:Poker[a-z]{0,9}|Full Tilt|Betfair) "
    r"(?:Zoom |Rush |Home Game |Home )?(?:Hand|Game) #(\w{1,40}): ",
    re.IGNORECASE,
)

_AMOUNT = rf"[^\d\s(]{{0,3}} ?({NUMBER})"  # after any sign of a currency
_GAME = re.compile(r"(6\+ |Split |Swap )?Hold.?em (No Limit|Pot Limit|Limit)", re.IGNORECASE)
_STAKES = re.compile(rf"([^\d\s(]{{0,3}})({NUMBER})/{_AMOUNT}")
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d):?(\d\d)? ?\(?([A-Z]*)")
_SEAT = re.compile(rf"Seat (\d\d?): (.*) \({_AMOUNT}\S? in chips")
_ACTION = re.compile(
    r"(.*): (folds|checks|calls|bets|raises|posts|straddle|shows|mucks"
    r"|Pays|Receives|pay premium|get (?:main|sub) compensation)\b(.*)"
)
_STREET = re.compile(r"\*\*\* (FIRST |SECOND )?(FLOP|TURN|RIVER) \*\*\*(.*)")
_PAID = re.compile(rf"(.*) (collected|cashed out the hand for) {_AMOUNT}")
_RETURNED = re.compile(rf"Uncalled bet \({_AMOUNT}\S?\) returned to (.*)")
_FEE = re.compile(rf"\| (?:Rake|Jackpot|Bingo|Fortune|Tax) {_AMOUNT}")
_WON = re.compile(rf" (?:collected|won) \({_AMOUNT}")
_CHAT = ' said, "'
_KEY = re.compile(rf'Dealer \[observer\] said, "Imported as ({KEY})"')  # in our own exports

_STRUCTURES: dict[str, Structure] = {
    "no limit": "no_limit",
    "pot limit": "pot_limit",
    "limit": "fixed_limit",
}
_STREETS: dict[str, Street] = {"FLOP": "flop", "TURN": "turn", "RIVER": "river"}
CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY"}
# In order of preference. PokerStars adds Eastern time to any other, and GGPoker names no zone.
ZONES = {"UTC": "UTC", "ET": "America/New_York", "CET": "Europe/Paris", "MSK": "Europe/Moscow"}
_NUMERALS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}


def split(
    lines: Callable[[], Iterable[str]], hero: str | None
) -> Iterator[tuple[int, Callable[[], Transcript]]]:
    hand: list[str] = []
    start = 0
    for number, line in enumerate(lines(), 1):
        if "#" in line and _CHAT not in line and (first := FIRST_LINE.search(line)):
            if hand:
                yield start, partial(_read, [*hand, line[: first.start()].strip("\ufeff ")], hero)
            start, hand = number, [line[first.start() :].strip()]
        elif hand and len(hand) < MAX_LINES and (line := line.strip()):
            hand.append(line)
    if hand:
        yield start, partial(_read, hand, hero)


def _read(lines: list[str], hero: str | None) -> Transcript:
    if "Hand cancelled" in lines:
        raise Unreadable("The site cancelled the hand.")
    hand = _header(lines)
    end = next((n for n, line in enumerate(lines) if line.startswith("*** SUMMARY")), None)
    if end is None:
        raise Unreadable(CUT_OFF)
    for line in lines[1:end]:
        if dealt := _STREET.match(line):
            hand.deal(_STREETS[dealt[2]], _cards(dealt[3]), second=dealt[1] == "SECOND ")
        elif not hand.posts and (seat := _SEAT.match(line)):
            hand.sit(seat[2], int(seat[1]), hand.chips(seat[3]))
        elif (action := _ACTION.match(line)) and (action[1] in hand.seats or _CHAT not in line):
            _act(hand, *action.groups())
        elif exported := _KEY.fullmatch(line):
            hand.key = exported[1]
        elif _CHAT not in line:
            _other_line(hand, line)
    _summary(hand, lines[end + 1 :])
    if len(hand.dealt) == 1:  # the file's owner, whose name may differ from file to file
        (hand.hero,) = hand.dealt
    elif hero:
        hand.hero = next((name for name in hand.seats if name.casefold() == hero.casefold()), None)
    return hand


def _header(lines: list[str]) -> Transcript:
    header = lines[0]
    game = _GAME.search(header)
    if not game or game[1]:
        named = re.search(r"Omaha|Stud|Razz|Draw|Badugi|Courchevel|(6\+|Split|Swap) Hold", header)
        other = named[0].replace("Hold", "Hold'em") if named else "another game"
        raise Unreadable(f"The hand is of {other}, not Texas Hold'em.")
    first, stakes = FIRST_LINE.match(header), _STAKES.search(header, game.end())
    if not first or not stakes:
        raise Unreadable("The hand's first line gives no stakes.")
    sign, low, high = stakes.groups()
    cents = sign or "." in low + high or any(re.search(r"\.\d+ in chips", s) for s in lines[:13])
    hand = Transcript(
        site="ggpoker" if header.startswith("Poker Hand") else "pokerstars",
        site_id=first[1],
        identity=first[1],
        # One game is "Pot Limit Pre-Flop, No Limit Post-Flop".
        structure="no_limit" if "No Limit Post" in header else _STRUCTURES[game[2].lower()],
        decimals=2 if cents else 0,
        played_at=_time(header),
    )
    hand.small_blind, hand.big_blind = hand.chips(low), hand.chips(high)
    if hand.structure == "fixed_limit":  # named for its bets, not its blinds
        hand.small_blind, hand.big_blind = 0, hand.small_blind
    if sign:
        code = re.search(r" ([A-Z]{3})\)", header[stakes.end() :])
        hand.currency = code[1] if code else CURRENCIES.get(sign)
    if tournament := re.search(r"Tournament #(\w+)", header):
        hand.tournament = tournament[1]
    if level := re.search(r"Level ?(\d{1,4}|[IVXLC]{1,12})\b", header):
        hand.level = int(level[1]) if level[1].isdigit() else _from_roman(level[1])
    if " Cap" in header[stakes.end() :]:
        hand.caveat = "The table had a cap on what a player could bet in a hand."
    return hand


def _time(header: str) -> datetime | None:
    times = {zone: parts for *parts, zone in _TIME.findall(header)}
    if not times:
        return None
    zone = next((zone for zone in ZONES if zone in times), next(iter(times)))
    year, month, day, hour, minute, second = (int(part or 0) for part in times[zone])
    try:
        local = ZoneInfo(ZONES.get(zone, "UTC"))
        return datetime(year, month, day, hour, minute, second, tzinfo=local).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Unreadable("The hand's date is not in the calendar.") from None


def _from_roman(numeral: str) -> int:
    values = [_NUMERALS[letter] for letter in numeral]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))


def _cards(text: str) -> tuple[Card, ...]:
    cards = " ".join(re.findall(r"\[([^][]*)\]", text)).split()
    return tuple(parse_cards(card for card in cards if card != "XX"))  # one that was not shown


def _act(hand: Transcript, name: str, verb: str, rest: str) -> None:
    hand.seat(name)
    if verb in ("folds", "shows") and "[" in rest:
        hand.show(name, _cards(rest))
    match verb:
        case "folds" | "checks":
            hand.move(name, "fold" if verb == "folds" else "check")
        case "calls" | "bets":
            hand.move(name, "call" if verb == "calls" else "bet", _chips(hand, rest))
        case "raises":
            hand.move(name, "raise", to=_chips(hand, rest))
        case "posts" | "straddle":
            _post(hand, name, verb + rest, _chips(hand, rest))
        case "mucks":
            hand.showdown.setdefault(name, ())
        case "Pays" | "pay premium":  # for GGPoker's cash-outs and insurance
            hand.cash_outs[name] -= _chips(hand, rest)
        case "Receives" | "get main compensation" | "get sub compensation":
            hand.cash_outs[name] += _chips(hand, rest)


def _chips(hand: Transcript, words: str) -> int:
    """The last amount before any "and has reached the $80 cap"."""
    amounts = re.findall(NUMBER, words.partition(" and ")[0])
    return hand.chips(amounts[-1] if amounts else words.strip())


def _post(hand: Transcript, name: str, words: str, chips: int) -> None:
    """A blind that comes after the big blind is owed by a player who sat out, or is new."""
    posted = {kind for _, kind, _ in hand.posts}
    if "ante" in words:
        hand.posts.append((name, "ante", chips))
    elif "&" in words and chips > hand.big_blind:
        hand.posts.append((name, "missed_big_blind", hand.big_blind))
        hand.posts.append((name, "missed_small_blind", chips - hand.big_blind))
    elif "straddle" in words or ("big_blind" in posted and chips >= 2 * hand.big_blind):
        hand.top_up(name, "straddle", chips)
    elif "big" in words or ("small" not in words and chips >= hand.big_blind):
        kind: PostKind = "missed_big_blind" if "big_blind" in posted else "big_blind"
        hand.posts.append((name, kind, chips))
    elif posted & {"small_blind", "big_blind"} or _out_of_place(hand, name):
        hand.posts.append((name, "missed_small_blind", chips))
    else:
        hand.posts.append((name, "small_blind", chips))
        hand.small_blind = hand.small_blind or chips


def _out_of_place(hand: Transcript, name: str) -> bool:
    """For a small blind with no big blind before it, as when the ante left that player nothing."""
    in_for_antes = {hand.seats[who] for who, kind, _ in hand.posts if kind == "ante"}
    if hand.button is None or len(in_for_antes) < 3:
        return False
    return clockwise(in_for_antes, hand.button)[0] != hand.seats[name]


def _other_line(hand: Transcript, line: str) -> None:
    if line.startswith("Dealt to "):
        name, _, cards = line.removeprefix("Dealt to ").rpartition(" [")
        if name in hand.seats and cards != "]":
            hand.dealt[name] = _cards(f"[{cards}")
    elif line.startswith("Table ") and (button := re.search(r"Seat #(\d\d?) is the button", line)):
        hand.button = int(button[1]) - 1 if int(button[1]) else None
    elif returned := _RETURNED.match(line):
        hand.returned.append((returned[2], hand.chips(returned[1])))
    elif line.startswith("Cash Drop to Pot") and (drop := re.search(NUMBER, line)):
        hand.cash_drop = hand.chips(drop[0])
    elif (paid := _PAID.match(line)) and paid[1] in hand.seats:
        (hand.won if paid[2] == "collected" else hand.cash_outs)[paid[1]] += hand.chips(paid[3])


def _summary(hand: Transcript, lines: list[str]) -> None:
    total = next((line for line in lines if line.startswith("Total pot")), None)
    if total is None:
        raise Unreadable(CUT_OFF)
    if fees := _FEE.findall(total):
        hand.rake = sum(map(hand.chips, fees))
    collected = bool(hand.won or hand.cash_outs)
    for name, seat in hand.seats.items():
        start = f"Seat {seat + 1}: {name} "
        fate = next((line[len(start) - 1 :] for line in lines if line.startswith(start)), "")
        if " mucked [" in fate and name not in hand.dealt:
            hand.showdown.setdefault(name, ())
            hand.show(name, _cards(fate))
        if not collected and (won := _WON.findall(fate)):
            hand.won[name] = sum(map(hand.chips, won))
