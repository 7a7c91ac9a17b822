"""Short hands as PokerStars writes them, each with its own number and time."""

import time
from datetime import UTC, datetime, timedelta


def imported(player, file, **query):
    """Send a file, and return its import once that has ended."""
    path = f"/v1/me/imports/{player.post('/v1/me/imports', data=_bytes(file), params=query)['id']}"
    while (found := player.get(path))["status"] == "reading":
        time.sleep(0.1)
    return found


def _bytes(file):
    return file.encode() if isinstance(file, str) else file


def _deal(number, cards, sign="$", code=" USD"):
    at = datetime(2024, 7, 1, 8, tzinfo=UTC) + timedelta(minutes=number)
    return f"""\
PokerStars Hand #{number}:  Hold'em No Limit ({sign}0.05/{sign}0.10{code}) - {at:%Y/%m/%d %X} ET
Table 'Io' 2-max Seat #1 is the button
Seat 1: Ada ({sign}0.80 in chips)
Seat 2: Ben ({sign}0.80 in chips)
Ada: posts small blind {sign}0.05
Ben: posts big blind {sign}0.10
*** HOLE CARDS ***
Dealt to Ada [{cards}]
"""


def folds_aces(number, sign="$", code=" USD"):
    """Ada loses 5 cents, by a blunder."""
    return f"""{_deal(number, "Ah As", sign, code)}\
Ada: folds
Uncalled bet ({sign}0.05) returned to Ben
Ben collected {sign}0.10 from pot
*** SUMMARY ***
Total pot {sign}0.10 | Rake {sign}0

"""


def steals(number):
    """Ada wins 10 cents."""
    return f"""{_deal(number, "Ad 9c")}\
Ada: raises $0.70 to $0.80 and is all-in
Ben: folds
Uncalled bet ($0.70) returned to Ada
Ada collected $0.20 from pot
*** SUMMARY ***
Total pot $0.20 | Rake $0

"""


def session(numbers):
    """Of each three hands Ada steals one, and folds two: she breaks even."""
    return "".join(folds_aces(n) if n % 3 else steals(n) for n in numbers)
