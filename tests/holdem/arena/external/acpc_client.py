"""An ACPC client: GAME HOST PORT BEHAVIOUR. It knows only its game file and the states.

Like the competition's own, it replays each state by the dealer's rules, and gives up on one that
breaks them. With BOT_NOTES it notes each line that it gets and sends.
"""

import os
import random
import re
import socket
import sys


def read_game(text):
    first, betting, *lines, last = text.splitlines()
    assert (first, last) == ("GAMEDEF", "END GAMEDEF")
    pairs = (line.split(" = ") for line in lines)
    return {"limit": betting == "limit"} | {k: [*map(int, v.split())] for k, v in pairs}


class Hand:
    def __init__(self, game, betting):
        self.game, self.stack, self.spent = game, game["stack"], game["blind"].copy()
        assert all(blind <= stack for blind, stack in zip(self.spent, self.stack, strict=True))
        self.live = set(range(game["numPlayers"][0]))
        self.round = -1
        self.next_round()
        for action in re.findall(r"[fcr]\d*", betting):
            self.play(action)
        assert betting.count("/") == self.round

    def can_act(self, first):
        order = [(first + n) % len(self.spent) for n in range(len(self.spent))]
        return [p for p in order if p in self.live and self.spent[p] < self.stack[p]]

    def next_round(self):
        self.round, self.actions = self.round + 1, []
        self.waiting = self.can_act(self.game["firstPlayer"][self.round] - 1)
        self.least = max(self.spent) + max(self.game["blind"])

    def may_fold(self):
        return self.spent[self.waiting[0]] < max(self.spent)

    def raises(self):
        stack, cap = self.stack[self.waiting[0]], self.game.get("maxRaises", [255] * 4)[self.round]
        if self.actions.count("r") >= cap or len(self.actions) + len(self.spent) > 64:
            return None
        is_open = len(self.can_act(0)) > 1 and stack > max(self.spent)
        return (min(self.least, stack), stack) if is_open else None

    def play(self, action):
        player, most = self.waiting[0], max(self.spent)
        if action == "f":
            assert self.may_fold()
            self.live.remove(player)
        elif action == "c":
            self.spent[player] = min(most, self.stack[player])
        else:
            least, stack = self.raises()
            limit = self.game["limit"]
            to = min(most + self.game["raiseSize"][self.round], stack) if limit else int(action[1:])
            assert (action == "r" and to > most) if limit else least <= to <= stack
            self.spent[player], self.least = to, max(self.least, 2 * to - most)
            self.waiting = [player, *(p for p in self.can_act(player) if p != player)]
        self.actions.append(action[0])
        del self.waiting[0]
        if len(self.live) == 1:
            self.waiting = []
        elif not self.waiting and len(self.can_act(0)) < 2:
            self.round = 3
        elif not self.waiting and self.round < 3:
            self.next_round()


def mixes(hand, rngs):
    roll, span = rngs.random(), hand.raises()
    if roll < 0.15 and hand.may_fold():
        return "f"
    if roll < 0.65 or not span:
        return "c"
    if hand.game["limit"]:
        return "r"
    return f"r{span[1] if roll > 0.96 else min(span[0] + rngs.randrange(60), span[1])}"


def main(game_file, host, port, behaviour):
    """A behaviour is an action to send every time, or else one of those named below."""
    with open(game_file) as file:  # noqa: PTH123
        game, notes = read_game(file.read()), []
    dealer = socket.create_connection((host, int(port)))
    ending = "\n" if behaviour == "sloppy" else "\r\n"
    dealer.sendall(b"hello\n" if behaviour == "rude" else f"VERSION:2.0.0{ending}".encode())
    for line in dealer.makefile(newline=""):
        notes.append(["S->", line])
        state = line.removesuffix("\r\n")
        _, position, number, betting, _ = state.split(":")
        hand = Hand(game, betting)
        if behaviour == "sloppy":
            dealer.sendall(b"# a comment\n; another\nMATCHSTATE:0:999999::AsAd|:f\n")
        if hand.waiting[:1] != [int(position)]:
            continue
        if behaviour == "exits" and (number, betting) in (("1", ""), ("1", "c")):
            sys.exit(3)
        if behaviour == "silent":
            continue
        while behaviour == "floods":
            dealer.sendall(b"# and another thing\r\n" * 100)
        action = {"sloppy": "c", "exits": "c"}.get(behaviour, behaviour)
        action = mixes(hand, random.Random(state)) if behaviour == "mixes" else action
        notes.append(["<-C", f"{state}:{action}{ending}"])
        dealer.sendall(state.encode())
        dealer.sendall(f":{action}{ending}".encode())
    if folder := os.environ.get("BOT_NOTES"):
        with open(f"{folder}/{os.getpid()}", "a") as file:  # noqa: PTH123
            file.writelines(f"{way} {line!r}\n" for way, line in notes)


if __name__ == "__main__":
    main(*sys.argv[1:])
