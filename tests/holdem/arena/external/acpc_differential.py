"""What real clients were sent, against what PokerKit makes of the same hands' histories.

python -m tests.holdem.arena.external.acpc_differential 1000
"""

import os
import sys
from ast import literal_eval
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from pokerkit import HandHistory

import holdem
from tests.holdem.arena.external.helpers import acpc, notes_in

GAMES = [(structure, seats) for structure in ("no_limit", "fixed_limit") for seats in (2, 3)]


def check(structure, seats, hands, seed=1):
    """Returns the number of lines that agreed."""
    with TemporaryDirectory() as folder:
        history, notes = Path(folder, "hands.phhs"), Path(folder, "notes")
        notes.mkdir()
        with patch.dict(os.environ, BOT_NOTES=str(notes)):
            options = {"structure": structure, "seed": seed, "session_deals": hands, "strict": True}
            holdem.simulate([acpc("mixes")] * seats, hands, history=history, **options)
        ours = Counter(talk for lines in notes_in(notes).values() for talk in _by_hand(lines))
        theirs = Counter(
            tuple(hand.to_acpc_protocol(position, (hand.hand - 1) // seats))
            for hand in HandHistory.loads_all(history.read_text())
            for position in range(seats)
        )
    assert theirs.total() >= hands * seats
    assert ours == theirs, (next(iter(ours - theirs)), next(iter(theirs - ours)))
    return sum(len(talk) * count for talk, count in ours.items())


def _by_hand(lines):
    talks = defaultdict(list)
    for line in lines:
        way, text = line.split(" ", 1)
        talks[text.split(":")[2]].append((way, literal_eval(text)))
    return map(tuple, talks.values())


if __name__ == "__main__":
    for game in GAMES:
        print(*game, f"players: all {check(*game, int(sys.argv[1])):,} lines agree")
