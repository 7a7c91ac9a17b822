"""Tables of experts and sharks, and a hold on the process that thinks for them.

Nothing here depends on how they play: the library, given the same seed, says what they must do.
"""

import os
import select
from contextlib import contextmanager, suppress

import psutil

from api.jobs.pool import Priority
from holdem import Move, Options, Script, Table, play_bots
from tests.support.server import eventually
from tests.support.watching import has_ended

# With short stacks, since what is tested is not how hard they think.
HEADS_UP = {"size": 2, "bot_styles": ["expert"], "starting_stack": 200, "sandbox": True, "seed": 5}
EXPERT_FIRST, PERSON_FIRST = {"button": 1}, {"button": 0}


def in_library(settings):
    return Table.open("ada", "Ada", Options(**settings))


def moves(hand):
    """Of a hand in a reply, or at one of the library's tables."""
    if isinstance(hand, dict):
        return [(each["seat"], each["type"], each["to"]) for each in hand["actions"]]
    return [(each.seat, each.type, each.to) for each in hand.record.actions]


def expected(script, *own_moves, settings=HEADS_UP):
    table = in_library(settings)
    table.deal("ada", Script(**script))
    play_bots(table)
    for move in own_moves:
        table.act("ada", Move(move))
        play_bots(table)
    return moves(table.hand)


def once_thought(player, table):
    """The hand, when it no longer waits for a computer player."""

    def settled():
        hand = player.get(f"{table}/hands/current")
        to_act = [seat["kind"] for seat in hand["seats"] if seat["seat"] == hand["to_act"]]
        return to_act != ["bot"] and hand

    return eventually(settled)


def have_one_think(player):
    table = player.open(**HEADS_UP)
    player.deal(table, **EXPERT_FIRST)
    once_thought(player, table)


def bot_processes(server):
    command, found = ["api.jobs.child", str(Priority.BOT_TURN.niceness)], []
    for process in psutil.Process(server.process.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if not has_ended(process) and process.cmdline()[-2:] == command:
                found.append(process)
    return found


@contextmanager
def frozen(player, server):
    """The server's bot processes, which take a job and do not answer until the block ends."""
    if not bot_processes(server):
        have_one_think(player.via(server))
    processes = bot_processes(server)
    for process in processes:
        process.suspend()
    try:
        yield processes
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


def until_asked(processes):
    """Wait until one of these frozen processes has an unread job, and return that process."""
    pipes = {os.open(f"/proc/{p.pid}/fd/0", os.O_RDONLY | os.O_NONBLOCK): p for p in processes}
    try:
        ready, _, _ = select.select(pipes, [], [], 60)
        assert ready, "none was asked"
        return pipes[ready[0]]
    finally:
        for pipe in pipes:
            os.close(pipe)
