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
else:

    def __getattr__(name):
        """The arena is loaded on first use, so that the server does without it."""
        if name in ("compare", "env", "simulate"):
            return getattr(import_module("holdem.arena.library"), name)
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
    "play_bots",
    "simulate",
    "view_event",
    "view_table",
]
