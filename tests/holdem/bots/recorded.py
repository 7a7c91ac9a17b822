"""The expert, asked what it would do before the flop in the recorded hands of Pluribus."""

from collections import Counter

from holdem.hand.view import view_hand
from tests.holdem.bots.spots import by_kind
from tests.holdem.helpers import act, play_recorded, recorded_hands


def agreement(hands=None):
    counts = Counter()
    for case in recorded_hands("pluribus")[:hands]:
        hand = play_recorded(case | {"actions": []})
        for seat, kind, *to in case["actions"]:
            if hand.record.street != "preflop":
                break
            kinds = by_kind(view_hand(hand, f"player {seat}"))
            same = max(kinds, key=kinds.get) == kind
            counts.update({"all": 1, "same": same})
            if kind != "fold":
                counts.update({"played": 1, "same, played": same})
            if all(action.type == "fold" for action in hand.record.actions):
                counts["first in", seat] += 1
                counts["ours", seat] += kinds["raise"]
                counts["theirs", seat] += kind == "raise"
            act(hand, seat, kind, *to)
    return counts
