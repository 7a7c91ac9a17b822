"""Who can play in a match: the built-in styles, simple baselines, and any other strategy."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import TypeAlias

from msgspec import Struct

from holdem.bots.strategy import decide
from holdem.hand.actions import Move, Wager
from holdem.hand.view import HandView
from holdem.players import SOLVER_STYLES, STYLES
from holdem.statistics.tally import Tally

Strategy: TypeAlias = Callable[[HandView, Mapping[int, Tally], Random], Move]


class Bot(ABC):
    """A strategy with a memory. Each method but `close` may raise a `Fault`."""

    @abstractmethod
    def __call__(self, view: HandView, reads: Mapping[int, Tally], random: Random) -> Move: ...

    @abstractmethod
    def learn(self, view: HandView) -> None:
        """See a complete hand, from the seat that played it."""

    def prepare(self) -> None:  # noqa: B027
        """Another hand is coming. A fault here is put down to the one before."""

    def finish(self) -> None:  # noqa: B027
        """There will be no more hands."""

    def close(self) -> None:  # noqa: B027
        """Let go of everything at once. It is always called, even after an error."""


class StatelessEntrant(Struct, frozen=True):
    """Any strategy that keeps nothing between decisions. To reach a worker it has to pickle."""

    name: str
    strategy: Strategy


class StatefulEntrant(Struct, frozen=True):
    """A bot that is made afresh for each session, once for each time that a deal is played.

    So no copy of it sees a deal twice. To reach a worker, `make` has to pickle.
    """

    name: str
    make: Callable[[], Bot]


Entrant: TypeAlias = str | StatelessEntrant | StatefulEntrant  # a string is a name in ENTRANTS


def strategy_of(entrant: Entrant) -> Strategy:
    """A new copy, if it is a `Bot`: close it."""
    if isinstance(entrant, str):
        return ENTRANTS[entrant]
    return entrant.make() if isinstance(entrant, StatefulEntrant) else entrant.strategy


def name_of(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else entrant.name


def _always(size: Callable[[Wager], int] | None) -> Strategy:
    """Bet or raise to one size whenever that is allowed, and otherwise check or call."""

    def strategy(view: HandView, reads: Mapping[int, Tally], random: Random) -> Move:
        boldest = view.legal_actions[-1]
        if size and isinstance(boldest, Wager):
            return Move(boldest.type, size(boldest))
        return Move(view.legal_actions[1].type)

    return strategy


def _at_random(view: HandView, reads: Mapping[int, Tally], random: Random) -> Move:
    """Any legal action, of any legal size."""
    action = random.choice(view.legal_actions)
    if isinstance(action, Wager):
        return Move(action.type, random.randint(action.min, action.max))
    return Move(action.type)


BASELINES: dict[str, Strategy] = {
    "always_call": _always(None),
    "always_all_in": _always(lambda wager: wager.max),
    "always_min_raise": _always(lambda wager: wager.min),
    "always_pot": _always(lambda wager: wager.presets.pot),
    "random": _at_random,
}
ENTRANTS: dict[str, Strategy] = {
    style: partial(decide, style) for style in (*STYLES, *SOLVER_STYLES)
} | BASELINES
