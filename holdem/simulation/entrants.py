"""Who can play in a simulation: the styles, and mindless baselines that they should beat."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import TypeAlias

from holdem.analysis.tally import Tally
from holdem.bots.strategy import decide
from holdem.hand.actions import Move, Wager
from holdem.hand.view import HandView
from holdem.players import STYLES

Strategy: TypeAlias = Callable[[HandView, Mapping[int, Tally], Random], Move]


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
ENTRANTS: dict[str, Strategy] = {style: partial(decide, style) for style in STYLES} | BASELINES
