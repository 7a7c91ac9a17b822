"""Prints the events of seeded games, through the library's promised names alone.

The tests run it on this code and on each release's.
"""

import re
import sys
from datetime import UTC, datetime
from random import Random

import msgspec

from holdem import Move, Options, Script, Table, play_bots, view_table

HANDS_A_GAME = 25
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def script_for(table):
    """Since 0.1.0 a big blind who goes broke and is replaced leaves no small blind behind."""
    if table.hand and not all(seat.stack for seat in table.seats):
        return Script(button=(table.hand.button + 1) % len(table.seats))
    return None


def game(structure, seed):
    random = Random(seed)
    size = random.randint(2, 10)
    people = ["Ada", "Ben", "Cy"][: random.randint(1, min(size, 3))]
    options = Options(
        size=size,
        bots=size - len(people),
        structure=structure,
        ante=random.choice([0, 0, 3]),
        starting_stack=random.choice([47, 300, 1000]),
        rebuys=True,
        sandbox=True,
        seed=seed,
    )
    table = Table.open("Ada", "Ada", options)
    for guest in people[1:]:
        table.join(guest, guest)
    for _ in range(HANDS_A_GAME):
        table.deal("Ada", script_for(view_table(table, None)))
        play_bots(table)
        while (seat := view_table(table, None).hand.to_act) is not None:
            legal = random.choice(view_table(table, people[seat]).hand.legal_actions)
            to = random.randint(legal.min, legal.max) if legal.type in ("bet", "raise") else None
            table.act(people[seat], Move(legal.type, to))
            play_bots(table)
        for seat, person in enumerate(people):
            if view_table(table, person).you.can_rebuy:
                table.rebuy(person, seat)
    return table.publish(NOON)


def main(games):
    for structure in ("no_limit", "pot_limit", "fixed_limit", "mixed"):
        for seed in range(games):
            for line in map(msgspec.json.encode, game(structure, seed)):
                print(re.sub(r"\b[0-9a-f]{20}\b", "a bot", line.decode()))  # ids are never seeded


if __name__ == "__main__":
    main(int(sys.argv[1]))
