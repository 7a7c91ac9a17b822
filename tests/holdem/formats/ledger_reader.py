"""Adds up PokerStars text as a tracker does, for the hands that PokerKit's reader can't take.

It follows the chips, and knows no rule but which posts count toward a call.
"""

import re
from collections import Counter


def final_stacks(text):
    """By name. It also checks each all-in, and the total pot."""
    stacks = {n: int(c) for n, c in re.findall(r"^Seat \d+: (\S+) \((\d+) in chips", text, re.M)}
    big_blind, bets, pot = _big_blind(text), Counter(), 0
    small_blind = re.findall(r"^Seat \d+: (\S+) (?:\(button\) )?\(small blind\)", text, re.M)
    for line in text.splitlines():
        if re.match(r"\*\*\* (FLOP|TURN|RIVER)", line):
            bets.clear()
        elif found := re.match(r"(\S+): (posts \D+|calls |bets |raises \d+ to )(\d+)(.*)", line):
            name, what, chips = found[1], found[2].strip(), int(found[3])
            chips -= bets[name] if what.startswith("raises") else 0
            if what == "posts small & big blinds":
                bets[name] += big_blind
            elif what == "posts small blind":  # from any other seat it is dead
                bets[name] += chips if name in small_blind else 0
            elif what != "posts the ante":
                bets[name] += chips
            stacks[name] -= chips
            pot += chips
            assert (stacks[name] == 0) == (found[4] == " and is all-in"), line
        elif found := re.match(r"Uncalled bet \((\d+)\) returned to (\S+)", line):
            stacks[found[2]] += int(found[1])
            pot -= int(found[1])
        elif found := re.match(r"(\S+) collected (\d+) from", line):
            stacks[found[1]] += int(found[2])
    assert f"\nTotal pot {pot} " in text
    return stacks


def _big_blind(text):
    game, low, high = re.search(r"Hold'em (.+) \((\d+)/(\d+)\)", text).groups()
    return int(low if game == "Limit" else high)
