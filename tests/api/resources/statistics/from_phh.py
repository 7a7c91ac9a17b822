"""The statistics, counted from exported PHH text. It imports nothing of the product.

It takes every player to have had chips to raise with before the flop.
"""

import re
import tomllib
from collections import Counter, defaultdict
from itertools import combinations, pairwise
from statistics import mean, stdev

from phevaluator import evaluate_cards

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
RATES = (
    "steal",
    "fold_to_steal",
    "fold_to_three_bet",
    "four_bet",
    "three_bet",
    "continuation_bet",
    "fold_to_continuation_bet",
    "went_to_showdown",
    "won_at_showdown",
)
POSITIONS = {
    2: ["big_blind", "button"],
    3: ["small_blind", "big_blind", "button"],
    4: ["small_blind", "big_blind", "cutoff", "button"],
    5: ["small_blind", "big_blind", "early", "cutoff", "button"],
    6: ["small_blind", "big_blind", "early", "middle", "cutoff", "button"],
}


def lines_of(text):
    """A line for each player in each hand."""
    return [line for hand in tomllib.loads(text).values() for line in _lines(hand)]


def figures(lines):
    """As the service names them."""

    def rate(name):
        known = [line[name] for line in lines if name in line]
        return mean(known) if known else None

    won = [100 * line["net"] / line["big_blind"] for line in lines]
    margin = len(won) >= 30 and 1.959964 * stdev(won) / len(won) ** 0.5
    later = Counter(move for line in lines for move in line["later"])
    return {
        "hands": len(lines),
        "net": sum(line["net"] for line in lines),
        "expected_net": sum(line.get("expected", line["net"]) for line in lines),
        "all_ins": sum("expected" in line for line in lines),
        "bb_per_100": mean(won) if won else None,
        "bb_per_100_interval": [mean(won) - margin, mean(won) + margin] if margin else None,
        "aggression_factor": later["cbr"] / later["call"] if later["call"] else None,
        **{name: rate(name) for name in ("vpip", "pfr", *RATES)},
        **{f"{name}_chances": sum(name in line for line in lines) for name in RATES},
    }


def _lines(hand):
    moves, board, shown = _read(hand)
    before = [(who, move) for cards, who, move in moves if cards == 0]
    raisers = [who for who, move in before if move == "cbr"]
    folded = {who for _, who, move in moves if move == "f"}
    expected = _expected(hand, board[: moves[-1][0]], shown)
    order = POSITIONS[len(hand["players"])]
    for me, player_id in enumerate(hand["_player_ids"]):
        line = {
            "player_id": player_id,
            "position": order[me],
            "structure": hand["_structure"],
            "big_blind": hand.get("min_bet") or hand["small_bet"],
            "net": hand["finishing_stacks"][me] - hand["starting_stacks"][me],
            "later": [move for cards, who, move in moves if cards and who == me],
        }
        if own := {move for who, move in before if who == me}:
            line |= {"vpip": bool(own & {"call", "cbr"}), "pfr": "cbr" in own}
        if board and "f" not in own:
            line["went_to_showdown"] = bool(shown) and me not in folded
        if line.get("went_to_showdown"):
            line["won_at_showdown"] = hand["winnings"][me] > 0
        if me in expected:
            line["expected"] = expected[me]
        yield line | _chances(me, moves, raisers) | _steals(me, before, order)


def _steals(me, before, order):
    late = ("cutoff", "button", "small_blind")
    found, entries = {}, []
    for who, move in before:
        if who == me and not entries and order[me] in late:
            found["steal"] = move == "cbr"
        elif who == me and "blind" in order[me] and entries in [[(each, "cbr")] for each in late]:
            found["fold_to_steal"] = move == "f"
        if move != "f":
            entries.append((order[who], move))
    return found


def _chances(me, moves, raisers):
    found, wagers = {}, defaultdict(list)
    for cards, who, move in moves:
        if who == me and cards == 0 and len(wagers[0]) == 1:
            found["three_bet"] = move == "cbr"
        elif who == me and cards == 0 and len(wagers[0]) == 2:
            found["four_bet"] = move == "cbr"
            if wagers[0][0] == me:
                found["fold_to_three_bet"] = move == "f"
        elif who == me and cards == 3 and not wagers[3] and raisers[-1:] == [me]:
            found["continuation_bet"] = move == "cbr"
        elif who == me and cards == 3 and raisers and wagers[3] == raisers[-1:]:
            found["fold_to_continuation_bet"] = move == "f"
        if move == "cbr":
            wagers[cards].append(who)
    return found


def _read(hand):
    """The moves as (cards on the board, player, move), the board, and the hands shown down."""
    blinds = hand["blinds_or_straddles"]
    bets = blinds[::-1] if len(blinds) == 2 else blinds.copy()
    moves, board, shown = [], [], {}
    for actor, verb, *rest in map(str.split, hand["actions"]):
        if verb == "db":
            board += re.findall("..", rest[0])
            bets = [0] * len(bets)
        elif actor != "d":
            who, move = int(actor[1:]) - 1, verb
            if verb == "sm":
                if rest:  # or it was mucked
                    shown[who] = rest[0]
                continue
            if verb == "cc":
                move, bets[who] = "call" if bets[who] < max(bets) else "check", max(bets)
            elif verb == "cbr":
                bets[who] = int(rest[0])
            moves.append((len(board), who, move))
    return moves, board, shown


def _expected(hand, board, shown):
    """Each chip's layer of the pot goes to the best hand that paid for it, on every runout."""
    if not shown or len(board) == 5:
        return {}
    stacks = zip(hand["starting_stacks"], hand["winnings"], hand["finishing_stacks"], strict=True)
    paid = [start + won - finish for start, won, finish in stacks]
    gone = board + re.findall("..", "".join(shown.values()))
    runouts = list(combinations([card for card in DECK if card not in gone], 5 - len(board)))
    levels = sorted({0, *paid})
    result = {who: -paid[who] for who in shown}
    for runout in runouts:
        made = {who: _strength(cards, [*board, *runout]) for who, cards in shown.items()}
        for low, high in pairwise(levels):
            layer = (high - low) * sum(chips >= high for chips in paid)
            best = max(made[who] for who in shown if paid[who] >= high)
            winners = [who for who in shown if paid[who] >= high and made[who] == best]
            for who in winners:
                result[who] += layer / len(winners) / len(runouts)
    return result


def _strength(hole, board):
    return -evaluate_cards(hole[:2], hole[2:], *board)
