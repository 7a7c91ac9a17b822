"""Watches finished hands with the cards face up, and counts what the labels promise.

It judges cards in its own plain way and shares no code with the strategy.
"""

from collections import Counter, defaultdict
from functools import cache

from holdem.equity.starting_hands import TABLE, starting_hand

RANKS = "23456789TJQKA"
STRAIGHTS = [set(("A" + RANKS)[low : low + 5]) for low in range(10)]


def straights(ranks):
    held = set(ranks)
    return sum(run <= held for run in STRAIGHTS)


def is_bluff(hole, board, *, board_draws_count):
    """No pair or better that uses a hole card, and no draw of eight outs."""
    shared = "".join(card[0] for card in board)
    ranks = shared + hole[0][0] + hole[1][0]
    suits = [card[1] for card in (*hole, *board)]
    suited = max(suits.count(card[1]) for card in hole)
    paired = any(ranks.count(card[0]) > 1 for card in hole)
    if paired or suited >= 5 or straights(ranks) > straights(shared):
        return False
    if len(board) == 5:
        return True
    if board_draws_count:
        suited = max(map(suits.count, suits))
    straight_outs = 4 * sum(
        straights(ranks + rank) > (0 if board_draws_count else straights(shared + rank))
        for rank in RANKS
    )
    return suited < 4 and straight_outs < 8


@cache
def best_fifth_heads_up():
    """The best 20% by equity against one random hand, the other usual way to rank them."""
    rows = [line.split(",") for line in TABLE.read_text().splitlines()[1:]]
    names, combinations = set(), 0
    for name, *_ in sorted(rows, key=lambda row: row[-1], reverse=True):
        combinations += {"": 6, "s": 4, "o": 12}[name[2:]]
        if combinations > 1326 / 5:
            break
        names.add(name)
    return names


class Observer:
    def __init__(self):
        self.chances = defaultdict(Counter)
        self.taken = defaultdict(Counter)

    def rate(self, player, what):
        return self.taken[player][what] / self.chances[player][what]

    def watch(self, record):
        unopened, opponents = True, len(record.seats) - 1
        for action in record.actions:
            seat = record.seats[action.seat]
            if action.street != "preflop":
                self._after_the_flop(record, seat, action, opponents)
            elif unopened:
                self._first_in(seat, action)
            unopened &= action.type == "fold"
            opponents -= action.type == "fold"

    def _note(self, seat, what, happened):
        player = seat.style or seat.name
        self.chances[player][what] += 1
        self.taken[player][what] += happened

    def _first_in(self, seat, action):
        if action.turn == 0:
            self._note(seat, "enters under the gun", action.type != "fold")
        if seat.position == "button":
            self._note(seat, "enters on the button", action.type != "fold")
        if action.turn < 2 and action.type == "raise":
            hand = starting_hand(seat.cards)
            self._note(seat, "early raises in the best 20%", hand.percentile <= 0.2)
            self._note(seat, "the same, ranked heads-up", hand.name in best_fifth_heads_up())

    def _after_the_flop(self, record, seat, action, opponents):
        if action.type in ("fold", "call", "raise"):
            self._note(seat, "calls a bet", action.type == "call")
        if action.type not in ("bet", "raise"):
            return
        board = record.board[: {"flop": 3, "turn": 4, "river": 5}[action.street]]
        bluff = is_bluff(seat.cards, board, board_draws_count=False)
        self._note(seat, "bluffs", bluff)
        surely = bluff and is_bluff(seat.cards, board, board_draws_count=True)
        self._note(seat, "bluffs, if the board's draws count", surely)
        self._note(seat, f"bluffs among {action.type}s", bluff)
        if opponents >= 3:
            self._note(seat, "bluffs against three or more", bluff)
