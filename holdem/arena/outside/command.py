"""How to run a bot, and how long to wait for it."""

import shlex
import shutil
from pathlib import Path

from msgspec import Struct

from holdem.arena.defaults import MOVE_SECONDS, START_SECONDS
from holdem.errors import InvalidInput

EXIT_SECONDS = 1.0  # for a bot to save what it has learned, once its input has ended


class Patience(Struct):
    """The copies of a bot share one."""

    move: float = MOVE_SECONDS
    start: float = START_SECONDS

    def never_started(self) -> None:
        """Or a bot that hangs at once would cost the whole wait again at every turn."""
        self.start = 0


def words_of(command: str) -> list[str]:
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
