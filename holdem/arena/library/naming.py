"""From the name of a player, as on the command line, to the player."""

import os
import re
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from holdem.arena.entrants import ENTRANTS, Entrant, Guest, Learner
from holdem.arena.outside.command import Patience, words_of
from holdem.errors import InvalidInput

Named: TypeAlias = Entrant | Callable[[dict[str, Any]], Any]

_FUNCTION = re.compile(r"(.+\.py|[\w.]+):(\w+)")


def entrant_for(player: Named, patience: Patience) -> Entrant:
    """Refuses at once whatever could never play."""
    if isinstance(player, Guest | Learner) or (isinstance(player, str) and player in ENTRANTS):
        return player
    name = player if isinstance(player, str) else _name_of_function(player)
    kind, colon, command = name.partition(":")
    is_command = bool(colon) and kind in ("cmd", "acpc")
    function = _FUNCTION.fullmatch(name)
    if not (is_command or function):
        raise InvalidInput(
            "players",
            f"{name!r} is not one of {', '.join(ENTRANTS)}. "
            "Your own bot is FILE.py:FUNCTION, MODULE:FUNCTION, cmd:COMMAND or acpc:COMMAND.",
        )
    if os.name != "posix":
        raise InvalidInput("players", f"{name} needs Linux or macOS. On Windows, use WSL.")
    if is_command:
        return _command(name, kind, words_of(command), patience)
    assert function
    return _function(name, function[1], function[2], patience)


def speaks_acpc(entrant: Entrant) -> bool:
    return isinstance(entrant, Learner) and entrant.name.startswith("acpc:")


def _command(name: str, kind: str, words: list[str], patience: Patience) -> Learner:
    from holdem.arena.outside.acpc import AcpcClient  # neither imports on Windows
    from holdem.arena.outside.program import Program

    if kind == "cmd":
        return Learner(name, partial(Program, words, patience))
    if not any("{port}" in word for word in words):
        raise InvalidInput("players", f"Put {{port}} in {name!r}, so that it can find the dealer.")
    return Learner(name, partial(AcpcClient, words, patience))


def _function(name: str, source: str, function: str, patience: Patience) -> Learner:
    from holdem.arena.outside.forker import kept
    from holdem.arena.outside.function import Function
    from holdem.arena.outside.function_host import LOADING

    if LOADING in os.environ:  # or each copy of it would start copies of its own
        raise InvalidInput("players", 'Start a match only under `if __name__ == "__main__":`.')
    Function(source, function, patience).require_loadable()
    return Learner(name, partial(Function, source, function, patience), kept)


def _name_of_function(function: object) -> str:
    module = sys.modules.get(getattr(function, "__module__", ""))
    name, file = getattr(function, "__name__", ""), getattr(module, "__file__", None) or ""
    if not module or not file.endswith(".py") or getattr(module, name, None) is not function:
        raise InvalidInput(
            "players",
            f"{function!r} is neither a name nor a function at the top level of a file, "
            "where another process could load it.",
        )
    in_package = bool(module.__package__) and module.__spec__
    return f"{in_package.name if in_package else file}:{name}"
