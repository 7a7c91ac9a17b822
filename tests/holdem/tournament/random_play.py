"""Seeded tournaments in which anything may happen in any order, checked after every hand.

The tests run a few small ones. For a long run:

    python -m tests.holdem.tournament.random_play --tournaments 2000
"""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from multiprocessing import Pool
from random import Random

import click
import msgspec

from holdem import Move, Refusal
from holdem.tournament import director
from holdem.tournament.state import Tournament
from holdem.tournament.table import Busy, MemoryStore
from tests.holdem.tournament.in_memory import InMemoryTournament, field

MAX_STEPS = 300_000


class SometimesBusy(MemoryStore):
    """As on PostgreSQL, where another request may have a table just then."""

    busy = ()

    def table(self, table_id):
        if table_id in self.busy:
            raise Busy
        return self[table_id]


class Event(InMemoryTournament):
    def __init__(self, seed, most_entrants):
        self.random = random = Random(seed)
        size = round(2 * (most_entrants / 2) ** random.random())  # as many from 2 to 20 as to 200
        self.people = field(random.randint(1, min(size, 12)))
        early = random.randint(1, len(self.people))
        timed = random.random() < 0.3
        super().__init__(
            self.people[:early],
            SometimesBusy(),
            size=size,
            bots=max(size - len(self.people), 2 - early),
            table_size=random.randint(2, 10),
            structure=random.choice(["no_limit"] * 3 + ["pot_limit", "fixed_limit", "mixed"]),
            starting_stack=random.choice([30, 300, 1500]),
            ante_by=random.choice(["big_blind", "everyone"]),
            **{"level_seconds": 60} if timed else {"level_hands": random.randint(1, 5)},
            turn_seconds=random.choice([None, 10]),
            late_levels=random.choice([0, 3, 6]),
            reentries=random.randint(0, 2),
            buy_in=random.choice([7, 100]),
            payouts=random.choice([None, None, (34, 33, 33), (20,) * 5]),
            seed=seed,
        )
        if self.tournament.status == "registering":
            self.director.start(self.people[0])
        self.seen = Counter()

    def play(self):
        for _ in range(MAX_STEPS):
            if self.tournament.is_over and not self.tournament.unsettled:
                return self.audit()
            self.step()
        raise AssertionError("it never ended")

    def step(self):
        random, tables = self.random, self.open_tables()
        table, name = random.choice(tables), random.choice(self.people)
        self.tables.busy = [
            each.id for each in tables if each is not table and random.random() < 0.05
        ]
        hands, roll = (
            self.tournament.round + sum(n.hands for n in self.tournament.tables),
            random.random(),
        )
        with suppress(Refusal, Busy):
            if roll < 0.03:
                self.director.enter(name, name)
            elif roll < 0.04:
                self.director.withdraw(name, name)
            elif roll < 0.10 and table.seating.people:
                seat = random.choice(table.seating.people)
                table.sit_out(seat.player_id, seat.seat, random.random() < 0.25)
            elif roll < 0.15:
                self.now += timedelta(seconds=5)
                table.tick(self.now)
            elif roll < 0.55:
                self.director.tick(self.now)
            elif table.to_act:
                self.act(table)
            elif table.seating.people:
                table.deal(table.seating.people[0].player_id)
        self.follow(table)
        if hands != self.tournament.round + sum(n.hands for n in self.tournament.tables):
            self.check()
        if random.random() < 0.01:
            stored = msgspec.json.encode(self.tournament)
            self.director.tournament = self.tournament = msgspec.json.decode(
                stored, type=Tournament
            )

    def act(self, table):
        legal = self.random.choice(table.hand.legal_actions())
        size = self.random.choice(["min", "pot"]) if legal.type in ("bet", "raise") else None
        table.act(table.to_act.player_id, Move(legal.type, size=size))

    def publish(self):
        super().publish()
        self.at_tables.clear()
        for table in [table for table in self.tables.values() if table.closed_reason == "broken"]:
            assert not self.tables.pop(table.id).seating.seats

    def check(self):
        tournament, tables = self.tournament, list(self.tables.values())
        chips = tournament.entries * tournament.settings.starting_stack
        seats = [(table.id, seat) for table in tables for seat in table.seating.seats]
        pots = sum(table.live_hand.record.pot for table in tables if table.live_hand)
        assert sum(seat.stack for _, seat in seats) + pots == chips
        assert sum(entrant.stack for entrant in tournament.entrants) == chips
        assert len(seats) == tournament.remaining
        if tournament.is_over:
            return
        assert sorted((seat.player_id, table_id, seat.seat) for table_id, seat in seats) == sorted(
            (each.player_id, each.table_id, each.seat) for each in tournament.entrants if each.stack
        )
        assert len({(table_id, seat.seat) for table_id, seat in seats}) == len(seats)
        mid_round = any(info.has_played for info in tournament.tables)
        if not (tournament.unsettled or mid_round or any(table.live_hand for table in tables)):
            sizes = self.sizes()
            assert (len(sizes), sizes[-1] - sizes[0] <= 1) == (tournament.tables_needed, True)
        self.seen.update(hands=1)
        self.assert_someone_can_go_on(tables)

    def assert_someone_can_go_on(self, tables):
        by_hand = any(
            table.live_hand or (table.can_deal and table.seating.people) for table in tables
        )
        assert by_hand or director.due(self.tournament, self.now), "everyone is left waiting"

    def audit(self):
        self.check()
        standings = self.standings()
        assert sum(each.prize for each in standings) == self.tournament.prize_pool
        for index, each in enumerate(standings):
            assert each.place == index + 1 or each.place == standings[index - 1].place > 1
            assert index == 0 or each.prize <= standings[index - 1].prize
        last_out = {
            e.player_id: n for n, e in enumerate(self.told) if e.type == "player_eliminated"
        }
        by_exit = sorted(standings[1:], key=lambda each: -last_out[each.player_id])
        assert [each.place for each in by_exit] == [each.place for each in standings[1:]]
        assert self.open_tables() == []
        self.seen.update(event.type for event in self.told)
        self.seen["tournaments"] = 1
        self.seen["ties"] = len(standings) - len({each.place for each in standings})
        self.seen["re-entries"] = self.tournament.entries - len(standings)
        return self.seen


def play(seed, most_entrants=200):
    try:
        return Event(seed, most_entrants).play()
    except Exception as error:
        error.add_note(f"seed {seed}")
        raise


@click.command(help=__doc__.partition("\n")[0])
@click.option("--tournaments", default=2000)
@click.option("--workers", default=2)
def main(tournaments, workers):
    with Pool(workers) as pool:
        print(dict(sum(pool.imap_unordered(play, range(tournaments)), Counter())))


if __name__ == "__main__":
    main()
