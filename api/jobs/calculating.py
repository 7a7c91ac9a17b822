"""The process behind `Child`: a pickled function in, its result or exception out."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress


def main() -> None:
    # Ctrl-C and `kill` may reach every process of the server, and the worker ends this one.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, BrokenPipeError):
        while True:
            work = pickle.load(sys.stdin.buffer)
            try:
                outcome = work()
            except Exception as error:
                # For the log. A traceback does not survive pickling.
                error.raised_in_child = traceback.format_tb(error.__traceback__)  # type: ignore[attr-defined]
                outcome = error
            sys.stdout.buffer.write(pickle.dumps(outcome))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
