"""Run as a script, with a module path: forks a process for each Python bot that it is asked for.

A fork loads its bot, and answers every line, a complete hand too. A line that starts with `!` is an
exception. Nothing of `holdem` is imported here, so that a bot starts with a clean slate.
"""

import json
import os
import signal
import socket
import sys
from contextlib import suppress
from importlib import import_module
from importlib.machinery import SourceFileLoader
from types import ModuleType

import msgspec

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
    import traceback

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


def play(source: str, name: str, reading: int, writing: int) -> None:
    # Never closed, so that the match waits while `atexit` runs.
    hands, answers = os.fdopen(reading, "rb"), os.fdopen(writing, "wb", 0, closefd=False)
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
        hand = msgspec.json.decode(line)
        is_asked = bool(hand["legal_actions"])
        try:
            action = act(hand)
        except Exception as error:
            say(described(error, seen))
        else:
            say(as_json(action) if is_asked else "null")
    say("null")  # all was well


def main(*path: str) -> None:
    sys.path += [folder for folder in path if folder not in sys.path]
    requests = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # for a bot that reads its input
    while True:
        message, pipes, _, _ = socket.recv_fds(requests, 65_536, 2)
        if not message:
            return
        if not pipes:
            requests.sendall(b"%d" % end(int(message)))
        elif pid := os.fork():
            with suppress(OSError):  # both do it, so that it is done whichever runs first
                os.setpgid(pid, pid)
            for pipe in pipes:
                os.close(pipe)
            requests.sendall(b"%d" % pid)
        else:
            os.setpgid(0, 0)
            requests.close()
            for pipe in pipes:
                os.set_inheritable(pipe, False)
            source, name = json.loads(message)
            play(source, name, *pipes)
            return


def end(pid: int) -> int:
    """Returns its exit status."""
    with suppress(OSError):
        os.killpg(pid, signal.SIGKILL)
    with suppress(ChildProcessError):  # it was forked by one that came before us
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    return -signal.SIGKILL


if __name__ == "__main__":
    main(*sys.argv[1:])
