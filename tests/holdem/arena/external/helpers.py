"""The names by which the bots beside this file play."""

import json
import shlex
import sys
from pathlib import Path

HERE = Path(__file__).parent
PYTHON = [sys.executable, "-S"]  # it starts in half the time


def function(name):
    return f"{HERE / 'bots.py'}:{name}"


def program(name):
    return "cmd:" + shlex.join([*PYTHON, str(HERE / "bots.py"), name])


def acpc(behaviour):
    client = [*PYTHON, str(HERE / "acpc_client.py"), "{game}", "{host}", "{port}", behaviour]
    return "acpc:" + shlex.join(client)


def notes_in(folder):
    """The lines that each process noted."""
    return {int(file.name): file.read_text().splitlines() for file in folder.iterdir()}


def hands_in(folder):
    return [[json.loads(line)["hand"] for line in lines] for lines in notes_in(folder).values()]
