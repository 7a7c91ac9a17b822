"""Small files in each site's format, and a short way to read one."""

import io

from holdem.formats.files import Skipped, read_hands
from holdem.hand.record import replay

STARS = """\
PokerStars Hand #101:  Hold'em No Limit (€0.05/€0.10 EUR) - 2024/07/01 14:00:05 CET \
[2024/07/01 8:00:05 ET]
Table 'Io' 6-max Seat #1 is the button
Seat 1: Zoë: folds (€10 in chips)
Seat 2: a [b] (c) (€4.50 in chips)
Seat 4: René (€1,000.25 in chips)
Seat 5: Away (€3 in chips) is sitting out
Seat 6: Late (€10 in chips)
a [b] (c): posts small blind €0.05
René: posts big blind €0.10
Late: posts small & big blinds €0.15
*** HOLE CARDS ***
Dealt to René [Ah Kh]
Late: checks
Away said, "René: folds"
Zoë: folds: raises €0.30 to €0.40
a [b] (c): raises €4.10 to €4.50 and is all-in
René: calls €4.40
Late: folds
Zoë: folds: calls €4.10
*** FLOP *** [Kd 7c 2s]
René: bets €6
Zoë: folds: calls €5.50 and is all-in
Uncalled bet (€0.50) returned to René
*** TURN *** [Kd 7c 2s] [3d]
*** RIVER *** [Kd 7c 2s 3d] [9h]
*** SHOW DOWN ***
René: shows [Ah Kh] (a pair of Kings)
Zoë: folds: shows [Qs Qd] (a pair of Queens)
René collected €10.50 from side pot
a [b] (c): shows [7d 7h] (three of a kind, Sevens)
a [b] (c) collected €13.05 from main pot
*** SUMMARY ***
Total pot €24.65 Main pot €13.05. Side pot €10.50. | Rake €1.10
Board [Kd 7c 2s 3d 9h]
"""
STARS_NETS = {"Zoë: folds": -1000, "a [b] (c)": 855, "René": 50, "Late": -15}

GG = """\
Poker Hand #RC7: Hold'em No Limit ($0.5/$1) - 2025/01/02 03:04:05
Table 'Rush1' 6-max Seat #1 is the button
Seat 1: Hero ($20 in chips)
Seat 2: 0a1b ($20 in chips)
Seat 3: 9f8e ($50.5 in chips)
Cash Drop to Pot : total $10
0a1b: posts small blind $0.5
9f8e: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [As Ad]
Dealt to 0a1b
Dealt to 9f8e
Hero: raises $19 to $20 and is all-in
0a1b: folds
9f8e: calls $19
Hero: shows [As Ad]
9f8e: shows [Kc Kd]
*** FLOP *** [2c 7d 9h]
Hero: Chooses to EV Cashout
*** TURN *** [2c 7d 9h] [3s]
*** RIVER *** [2c 7d 9h 3s] [Ks]
Hero: Receives Cashout ($44.1)
*** SHOWDOWN ***
9f8e collected $48 from pot
*** SUMMARY ***
Total pot $50.5 | Rake $2 | Jackpot $0.5 | Bingo $0 | Fortune $0 | Tax $0
"""
GG_NETS = {"Hero": 2410, "0a1b": -50, "9f8e": 2800}

POKER_NOW_ENTRIES = """\
-- starting hand #1 (id: abc)  (No Limit Texas Hold'em) (dealer: "Ann @ a1") --
Player stacks: #1 "Ann @ a1" (20.00) | #4 "Bø, Jr @ b2" (10.50) | #9 "Ann @ c3" (5.00)
Your hand is 10♠, 10♥
"Bø, Jr @ b2" posts a small blind of 0.10
"Ann @ c3" posts a big blind of 0.25
"Bø, Jr @ b2" posts a missing small blind of 0.10
"Bø, Jr @ b2" posts a missed big blind of 0.25
"Ann @ a1" raises to 1.00
"Bø, Jr @ b2" calls 1.00
"Ann @ c3" folds
Flop:  [2♦, 7♣, K♠]
"Bø, Jr @ b2" bets 2.00
"Ann @ a1" folds
Uncalled bet of 2.00 returned to "Bø, Jr @ b2"
"Bø, Jr @ b2" collected 2.35 from pot
-- ending hand #1 --
"Bø, Jr @ b2" shows a 10♥, 10♠.
-- starting hand #2 (id: abd)  (Pot Limit Omaha Hi) (dealer: "Bø, Jr @ b2") --
-- ending hand #2 --
-- starting hand #3 (id: abe)  (No Limit Texas Hold'em) (dead button) --
Player stacks: #1 "Ann @ a1" (19.00) | #4 "Bo @ b2" (11.75)
Your hand is 3♠, 2♥
"Bo @ b2" posts a small blind of 0.10
"Ann @ a1" posts a big blind of 0.25
"Bo @ b2" folds
Uncalled bet of 0.15 returned to "Ann @ a1"
"Ann @ a1" collected 0.20 from pot
-- ending hand #3 --
""".splitlines()

PHH = """\
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [200, 50, 200]
actions = [
  "d dh p1 ????", "d dh p2 7h6h", "d dh p3 AcKc",  # the cards
  "p3 cbr 6", "p1 f", "p2 cc",
  "d db 5h8d9s", "p2 cc", "p3 cbr 100", "p2 cc",
  "p3 sm -", "p2 sm 7h6h", "d db 2c", "d db 2d",
]
players = ["Ada", "Bø", "Cy"]
"""
PHH_NETS = {"Ada": -1, "Bø": 51, "Cy": -50}


def poker_now(entries=POKER_NOW_ENTRIES, separator=",", newest_first=True):
    quoted = [entry.replace('"', '""') for entry in entries]
    rows = [
        separator.join([f'"{entry}"', f"2023-01-01T20:{n:02}:00.000Z", str(n)])
        for n, entry in enumerate(quoted)
    ]
    header = separator.join(["entry", "at", "order"])
    return "\n".join([header, *(rows[::-1] if newest_first else rows), ""])


def read(data, **options):
    data = data.encode() if isinstance(data, str) else data
    return list(read_hands(io.BytesIO(data), "file", **options))


def nets(hand):
    assert not isinstance(hand, Skipped), hand
    seats = replay(hand.events).seats.values()
    return {seat.name: seat.stack - seat.starting_stack for seat in seats}


def hero_of(hand):
    seat = replay(hand.events).seat_of(hand.hero)
    return seat and (seat.name, seat.cards)
