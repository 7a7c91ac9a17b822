"""A player who teaches the shark one thing about itself, and then does the opposite."""

from holdem.arena.entrants import Bot
from tests.holdem.bots.attackers.script import SOUND, Script

_STREETS = ("flop", "turn", "river")
TIMID = SOUND | {"defend": 0.3, "call_reraise": 0.08, "reraise_bluffs": 0, "raise_bluffs": 0}
TIMID |= {f"{street}_bluffs": 0.03 for street in _STREETS}
TIMID |= {f"{street}_call": 0.8 for street in _STREETS}
BOLD = SOUND | {"defend": 0.8, "call_reraise": 0.4, "reraise_bluffs": 0.15, "raise_bluffs": 0.12}
BOLD |= {f"{street}_bluffs": 0.45 for street in _STREETS}
BOLD |= {f"{street}_call": 0.45 for street in _STREETS}


class Gears(Bot):
    def __init__(self, deals_a_gear=50):
        self.deals_a_gear, self.deals = deals_a_gear, 0

    def __call__(self, view, reads, random):
        knobs = BOLD if self.deals // self.deals_a_gear % 2 else TIMID
        return Script(knobs)(view, reads, random)

    def learn(self, view):
        self.deals += 1
