"""The numbers that make one strategy play as four styles, and which styles can play here."""

from msgspec import Struct

from holdem import solver
from holdem.errors import InvalidInput
from holdem.players import SOLVER_STYLES, Style


class Profile(Struct, frozen=True, kw_only=True):
    looseness: float  # how many hands it enters a pot with; 1 is the usual range for the seat
    initiative: float  # the share of those that it raises with, where it could limp
    curiosity: float  # what it takes its equity to be worth when it calls a raise to see a flop
    stickiness: float  # and when it calls after the flop
    reraise_equity: float  # what it needs to re-raise before the flop
    bet_confidence: float  # how likely it must be to have the best hand, to bet for value
    raise_confidence: float  # and to raise
    bluffs: float  # how often it bets nothing, when one ordinary opponent lets it
    semi_bluffs: float  # how often it bets a draw of eight outs or more


PROFILES: dict[Style, Profile] = {
    "tight_aggressive": Profile(
        looseness=0.9,
        initiative=1.0,
        curiosity=0.78,
        stickiness=1.0,
        reraise_equity=0.53,
        bet_confidence=0.55,
        raise_confidence=0.76,
        bluffs=0.3,
        semi_bluffs=0.7,
    ),
    "loose_aggressive": Profile(
        looseness=1.65,
        initiative=0.88,
        curiosity=0.98,
        stickiness=1.9,
        reraise_equity=0.5,
        bet_confidence=0.56,
        raise_confidence=0.75,
        bluffs=0.33,
        semi_bluffs=0.85,
    ),
    "tight_passive": Profile(
        looseness=0.75,
        initiative=0.3,
        curiosity=0.78,
        stickiness=0.65,
        reraise_equity=0.66,
        bet_confidence=0.93,
        raise_confidence=0.95,
        bluffs=0.0,
        semi_bluffs=0.05,
    ),
    "loose_passive": Profile(
        looseness=2.6,
        initiative=0.14,
        curiosity=1.15,
        stickiness=2.0,
        reraise_equity=0.66,
        bet_confidence=0.82,
        raise_confidence=0.9,
        bluffs=0.0,
        semi_bluffs=0.1,
    ),
}


def playable(style: Style | None) -> Style | None:
    """Where there is no solver, an expert or a shark that is already seated changes its style."""
    return "tight_aggressive" if style in SOLVER_STYLES and not solver.available() else style


def require_playable(style: object, field: str) -> None:
    if style in SOLVER_STYLES and not solver.available():
        raise InvalidInput(field, f"The {style} needs numba, which is not installed here.")
