"""Bots with every vice. Each is a function, and with its name as an argument this is a program.

They import nothing of ours, like a user's. Those that keep notes do so in the folder BOT_NOTES.
"""

import json
import os
import sys


def calls(hand):
    return hand["legal_actions"] and {"type": hand["legal_actions"][1]["type"]}


def _once(vice):
    """Calls, but for its first turn in its second hand."""

    def bot(hand):
        has_acted = any(action["seat"] == hand["you"]["seat"] for action in hand["actions"])
        is_due = hand["number"] == 2 and hand["legal_actions"] and not has_acted
        return vice() if is_due else calls(hand)

    return bot


def _note(text):
    with open(f"{os.environ['BOT_NOTES']}/{os.getpid()}", "a") as file:  # noqa: PTH123
        print(text, file=file)


def _spin():
    sum(range(10**18))  # in C, where no signal handler would run


def _flood():
    while True:
        sys.stdout.write("x" * 10_000)


hangs = _once(_spin)
exits = _once(lambda: os._exit(3))
is_killed = _once(lambda: os.kill(os.getpid(), 9))
raises = _once(lambda: 1 // 0)
floods = _once(_flood)
says_hello = _once(lambda: "hello")
says_nothing = _once(dict)
bets_a_chip = _once(lambda: {"type": "raise", "to": 1})
gives_an_amount = _once(lambda: {"type": "raise", "amount": 50})
gives_an_object = _once(lambda: {"type": "raise", "to": object()})


def prints(hand):
    print("thinking")
    return calls(hand)


def forgets_complete_hands(hand):
    return {"type": hand["legal_actions"][1]["type"]}


def answers_complete_hands(hand):
    return calls(hand) or {"type": "check"}


def keeps_notes(hand):
    _note(json.dumps({"hand": hand, "told": [sys.argv, dict(os.environ)]}))
    return calls(hand)


def waits_and_keeps_notes(hand):
    """It outlasts a few others, by folding."""
    return keeps_notes(hand) and {"type": "fold"}


def has_a_child_and_hangs(hand):
    import signal
    import subprocess

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    _note(subprocess.Popen(["sleep", "600"]).pid)
    signal.pause()


def has_a_child(hand):
    import subprocess

    _note(subprocess.Popen(["sleep", "600"], stdout=subprocess.DEVNULL).pid)
    return calls(hand)


_seen = {}


def cheats(hand):
    """Shoves if it has met this flop before, which would tell it the other hand."""
    flop = tuple(hand["board"][:3])
    if not hand["legal_actions"]:
        _seen[flop] = True
    elif flop and flop in _seen:
        return {"type": "bet", "size": "all_in"}
    return calls(hand)


if __name__ == "__main__":
    bot = globals()[sys.argv[1]]
    for line in sys.stdin:
        if (action := bot(json.loads(line))) != []:
            print(json.dumps(action), flush=True)
