"""Texas Hold'em, with no web framework, database or clock.

The names listed here are the library's interface. Everything in the submodules may change.
"""

from holdem.actions import Move
from holdem.autoplay import play_bots
from holdem.errors import Refusal
from holdem.ranking import BestHand, best_hand
from holdem.script import Script
from holdem.settings import Options
from holdem.table import Table
from holdem.table_view import TableView, view_table
from holdem.view import HandView, view_event

__all__ = [
    "BestHand",
    "HandView",
    "Move",
    "Options",
    "Refusal",
    "Script",
    "Table",
    "TableView",
    "best_hand",
    "play_bots",
    "view_event",
    "view_table",
]
