"""From the name of a player, as on the command line, to the player."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from holdem.arena.entrants import ENTRANTS, Entrant, StatefulEntrant, StatelessEntrant
from holdem.arena.external.acpc import AcpcClient
from holdem.arena.external.function_host import LOADING
from holdem.arena.external.process import Timeouts
from holdem.arena.external.program import Function, Program
from holdem.errors import InvalidInput

Named: TypeAlias = Entrant | Callable[[dict[str, Any]], Any]

_FUNCTION = re.compile(r"(.+\.py|[\w.]+):(\w+)")


def entrant_for(player: Named, timeouts: Timeouts) -> Entrant:
    """Refuses at once whatever could never play."""
    if isinstance(player, StatelessEntrant | StatefulEntrant) or (
        isinstance(player, str) and player in ENTRANTS
    ):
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
        words = _split(command)
        if kind == "acpc" and not any("{port}" in word for word in words):
            raise InvalidInput(
                "players", f"Put {{port}} in {name!r}, so that it can find the dealer."
            )
        return StatefulEntrant(
            name, partial(Program if kind == "cmd" else AcpcClient, words, timeouts)
        )
    if LOADING in os.environ:  # or each copy of it would start copies of its own
        raise InvalidInput("players", 'Start a match only under `if __name__ == "__main__":`.')
    assert function
    make = partial(Function, function[1], function[2], timeouts)
    make().require_loadable()
    return StatefulEntrant(name, make)


def speaks_acpc(entrant: Entrant) -> bool:
    return isinstance(entrant, StatefulEntrant) and entrant.name.startswith("acpc:")


def _split(command: str) -> list[str]:
    """Split as a shell would, but no shell runs it: `$`, `*`, `|` and `;` mean nothing."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise InvalidInput("players", f"Can't read the command {command!r}: {error}.") from None
    if not words:
        raise InvalidInput("players", "Give a command after the colon, as in 'cmd:node bot.js'.")
    program = words[0]
    if shutil.which(program):
        return words
    if not Path(program).is_file():
        raise InvalidInput("players", f"There is no program {program!r}.")
    cure = "Make it executable" if "/" in program else f"Write ./{program}"
    raise InvalidInput("players", f"Can't run {program!r}. {cure}, or name its interpreter first.")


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
