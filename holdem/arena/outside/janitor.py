"""Run as a script: ends the bots of a process that was killed before it could end them itself.

Each line of its input is a process group to watch, or that number negated to forget it. The input
ends when that process does, however it went.
"""

import os
import sys

SIGKILL = 9  # importing `signal` would take longer than all the rest

if __name__ == "__main__":
    groups: set[int] = set()
    for number in map(int, sys.stdin.buffer):
        if number > 0:
            groups.add(number)
        else:
            groups.discard(-number)
    for group in groups:
        try:  # noqa: SIM105 (as would importing `contextlib`)
            os.killpg(group, SIGKILL)
        except OSError:
            pass
