"""Texas Hold'em, with no web framework or database, and no clock in its rules.

The names listed here are the library's interface. Everything in the submodules may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from holdem.errors import Refusal
from holdem.events import view_event
from holdem.hand.actions import Move
from holdem.hand.intents import Intent
from holdem.hand.view import HandView
from holdem.ranking import BestHand, best_hand
from holdem.table.autoplay import play_bots
from holdem.table.cash import Table
from holdem.table.script import Script
from holdem.table.settings import Options
from holdem.table.view import TableView, view_table

if TYPE_CHECKING:
    from holdem.arena.library import compare, env, simulate
    from holdem.equity.ranges import parse_range
    from holdem.solver.library import solve
else:
    # These are loaded on first use, so that the server does without them.
    _LAZY = {
        **dict.fromkeys(["compare", "env", "simulate"], "holdem.arena.library"),
        "parse_range": "holdem.equity.ranges",
        "solve": "holdem.solver.library",
    }

    def __getattr__(name):
        if name in _LAZY:
            return getattr(import_module(_LAZY[name]), name)
        raise AttributeError(f"module 'holdem' has no attribute {name!r}")


__all__ = [
    "BestHand",
    "HandView",
    "Intent",
    "Move",
    "Options",
    "Refusal",
    "Script",
    "Table",
    "TableView",
    "best_hand",
    "compare",
    "env",
    "parse_range",
    "play_bots",
    "simulate",
    "solve",
    "view_event",
    "view_table",
]
