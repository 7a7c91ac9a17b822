"""Strategies for the tests, in a module that a worker can import."""

from holdem import Move
from holdem.arena.entrants import Bot


def caller(view, reads, random):
    return Move(view.legal_actions[1].type)


class Grudge(Bot):
    """Calls until it has lost a hand, and shoves until it has won one."""

    def __init__(self):
        self.sore = False

    def __call__(self, view, reads, random):
        boldest = view.legal_actions[-1]
        if self.sore and boldest.type in ("bet", "raise"):
            return Move(boldest.type, boldest.max)
        return caller(view, reads, random)

    def learn(self, view):
        own = view.seat(view.you.seat)
        self.sore = own.stack < own.starting_stack
