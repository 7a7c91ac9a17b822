"""Runs a Python function as a program: function_host.py SOURCE FUNCTION [MODULE_FOLDER]...

It answers every line, a complete hand too. A line that starts with `!` is an exception. Nothing of
`holdem` is imported here, so that a bot starts quickly and with a clean slate.
"""

import json
import os
import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from types import ModuleType

LOADING = "_HOLDEM_IS_LOADING_A_BOT"  # an environment variable


def load(source: str) -> ModuleType:
    if not source.endswith(".py"):
        sys.path.insert(0, "")
        return import_module(source)
    folder, file = os.path.split(os.path.realpath(source))
    sys.path.insert(0, folder)  # as for a script, so that it can import its neighbours
    name = file.removesuffix(".py")
    module = ModuleType("bot_" + name if name in sys.modules else name)
    module.__file__ = os.path.realpath(source)
    sys.modules[module.__name__] = module
    SourceFileLoader(module.__name__, module.__file__).exec_module(module)
    return module


def described(error: BaseException, seen: set[str] | None) -> str:
    """On one line. Its traceback goes to standard error, unless its place has been `seen`."""
    import traceback  # seldom needed, and every copy of the bot would wait for it to load

    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    place = (
        f" ({frames[-1].filename.rpartition('/')[2]}, line {frames[-1].lineno})" if frames else ""
    )
    if seen is not None and place not in seen and error.__traceback__:
        seen.add(place)
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
    return f"!{type(error).__name__}: {' '.join(str(error).split())[:200]}{place}"


def as_json(action: object) -> str:
    try:
        return json.dumps(action, allow_nan=False, default=lambda number: number.item())  # NumPy's
    except Exception:
        return json.dumps(repr(action)[:200])


def main(source: str, name: str, *path: str) -> None:
    sys.path += [folder for folder in path if folder not in sys.path]
    # The answers' pipe is never closed, so that the match waits while `atexit` runs.
    hands, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", 0, closefd=False)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # so the bot itself may read and print
    os.dup2(2, 1)
    sys.stdout, sys.argv = sys.stderr, [source]

    def say(line: str) -> None:
        answers.write(line.encode(errors="replace") + b"\n")

    os.environ[LOADING] = "1"
    try:
        act = getattr(load(source), name, None)
    except Exception as error:
        say(described(error, seen=None))
        return
    del os.environ[LOADING]
    if not callable(act):
        say(f"!it has no function {name!r}")
        return
    seen: set[str] = set()
    for line in hands:
        hand = json.loads(line)
        is_asked = bool(hand["legal_actions"])
        try:
            action = act(hand)
        except Exception as error:
            say(described(error, seen))
        else:
            say(as_json(action) if is_asked else "null")
    say("null")  # all was well


if __name__ == "__main__":
    main(*sys.argv[1:])
