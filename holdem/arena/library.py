"""`holdem.simulate`, `holdem.compare` and `holdem.env`."""

from collections.abc import Sequence
from contextlib import nullcontext
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from holdem.arena.comparison import Comparison
from holdem.arena.options import (
    COMPARED_HANDS,
    MAX_WORKERS,
    SIMULATED_HANDS,
    MatchOptions,
    require_whole,
)
from holdem.arena.player_names import Named
from holdem.arena.results import Results
from holdem.errors import InvalidInput
from holdem.hand.structures import Structure

if TYPE_CHECKING:
    from holdem.arena.rl.environment import HoldemEnv


def simulate(
    players: Sequence[Named],
    hands: int = SIMULATED_HANDS,
    *,
    workers: int = 1,
    history: str | PathLike[str] | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Play a match, and return what `holdem simulate --json` prints.

    A player is named as on the command line, or is a function at the top level of a file. The other
    `options` are the command's: `seed`, `structure`, `stack`, `blinds`, `session_deals`,
    `move_seconds`, `start_seconds` and `strict`.
    """
    require_whole("workers", workers, 1, MAX_WORKERS)
    match = MatchOptions(**options).match(players, hands)
    with nullcontext() if history is None else Path(history).open("w", encoding="utf-8") as file:
        return Results(match).play(workers, file).report()


def compare(
    new: Named,
    old: Named,
    against: Sequence[Named] = (),
    hands: int = COMPARED_HANDS,
    *,
    workers: int = 1,
    **options: Any,
) -> dict[str, Any]:
    """Play until one is known to be better, and return what `holdem compare --json` prints.

    Players and `options` are as for `simulate`.
    """
    require_whole("workers", workers, 1, MAX_WORKERS)
    matches = MatchOptions(**options).matches_to_compare(new, old, against, hands)
    return Comparison(matches).play(workers).report()


def env(
    agents: int | None = None,
    opponents: Sequence[str] = (),
    *,
    structure: Structure = "no_limit",
    stack: int = 100,
    render_mode: str | None = None,
) -> "HoldemEnv":
    """A PettingZoo AEC environment, in which an episode is one hand. It needs the extra `rl`.

    `opponents` are built-in players. There are two `agents` by default, or one with opponents.
    """
    try:
        from holdem.arena.rl.environment import HoldemEnv
    except ModuleNotFoundError as error:
        if error.name not in ("gymnasium", "pettingzoo"):
            raise
        raise ModuleNotFoundError(
            "holdem.env() needs PettingZoo: pip install 'holdem-api[rl]'", name=error.name
        ) from None
    if isinstance(opponents, str):
        raise InvalidInput("opponents", "Give the opponents in a list.")
    agents = (1 if opponents else 2) if agents is None else agents
    return HoldemEnv(agents, opponents, structure, stack, render_mode)
