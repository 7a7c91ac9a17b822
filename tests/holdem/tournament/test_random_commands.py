"""Hosts and players give commands at random, and then walk away. Only the clocks go on."""

import os
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from random import Random

import msgspec

from holdem import Move, Refusal
from holdem.tournament import director
from holdem.tournament.levels import Level
from holdem.tournament.state import Tournament
from tests.holdem.tournament.in_memory import InMemoryTournament, field

WALKS = int(os.environ.get("HOLDEM_WALKS", 50))
COMMANDS = 150
MAX_STEPS = 5000


class Walk(InMemoryTournament):
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.people, self.closed_accounts, self.seen = field(random.randint(2, 6)), set(), Counter()
        timed = random.random() < 0.5
        bots = random.choice([0, 0, 1, 3])
        super().__init__(
            self.people[: random.randint(2, len(self.people))],
            size=len(self.people) + bots + 1,
            bots=bots,
            play=random.random() < 0.7,
            table_size=random.choice([2, 3, 9]),
            starting_stack=200,
            levels=(Level(5, 10),),
            level_hands=random.choice([3, 1000]),
            turn_seconds=random.choice([5, 600]) if timed else None,
            auto_deal_seconds=random.choice([None, 0, 3]),
            late_levels=random.choice([0, 2]),
            reentries=1,
            sandbox=False,
            seed=None,
        )

    def play(self):
        for _ in range(COMMANDS):
            self.command(self.random.choice([self.tournament.host_id, *self.people]))
        self.run_clocks()
        self.seen["ended by itself" if self.tournament.is_over else "waited"] += 1
        if not self.tournament.is_over:
            self.finish_with(self.random.choice(self.who_can_act()))
        return self.seen

    def command(self, who):
        random, boss, other = self.random, self.director, self.random.choice(self.people)
        if who in self.closed_accounts:
            if random.random() < 0.3:
                self.closed_accounts.remove(who)
                boss.readmit(who)
            return
        tables = [table for table in self.open_tables() if table.seating.find(who)]
        commands = {
            "enter": (3, lambda: boss.enter(who, who)),
            "start": (3, lambda: boss.start(who)),
            "change": (1, lambda: boss.change(who, who, {"play": random.random() < 0.8}, self.now)),
            "remove": (4, lambda: boss.withdraw(who, other, self.now)),
            "ban": (0.3, lambda: boss.withdraw(who, other, self.now, ban=True)),
            "pause": (2, lambda: boss.pause(who, random.random() < 0.3, self.now)),
            "invite": (1, lambda: boss.replace_invite(who)),
            "abandon": (0.3, lambda: self.close_account(who)),
            "wait": (4, lambda: self.pass_time(random.choice([1, 30, 70, 400]))),
        }
        for table in tables:
            seat = table.seating.find(who).seat
            commands |= {
                "deal": (10, lambda t=table: t.deal(who)),
                "act": (20, lambda t=table: self.act(t, who)),
                "sit": (8, lambda t=table, n=seat: t.sit_out(who, n, random.random() < 0.2)),
            }
        (name,) = random.choices(list(commands), [weight for weight, _ in commands.values()])
        protected = self.protected(but=who) if name != "wait" else []
        with suppress(Refusal):
            commands[name][1]()
            self.seen[name] += 1
        self.catch_up()
        for hand, seat in protected:
            assert seat.status != "folded", f"{who} folded {seat.name} by {name} in {hand.number}"
        self.seen["removed in a hand"] += any(s.leaving for t in tables for s in t.seating.seats)

    def protected(self, but):
        """The live hands of people who have not sat out or stalled for a minute."""
        return [
            (table.hand.record, table.hand.record.seats[seat.seat])
            for table in self.open_tables()
            if table.live_hand
            for seat in table.seating.people
            if seat.player_id != but and (seat.leaving or not seat.sitting_out)
            if seat.seat in table.hand.record.seats
            if table.hand.record.seats[seat.seat].status != "folded"
            if not (seat is table.to_act and table.timer.waited(self.now) >= 60)
        ]

    def act(self, table, who):
        legal = self.random.choice(table.hand.legal_actions()) if table.live_hand else None
        size = "min" if legal and legal.type in ("bet", "raise") else None
        table.act(who, Move(legal.type if legal else "fold", size=size))

    def close_account(self, who):
        if self.tournament.has_member(who) and not self.tournament.is_over:
            self.director.abandon(who)
            self.closed_accounts.add(who)

    def pass_time(self, seconds):
        self.now += timedelta(seconds=seconds)
        for table in self.open_tables():
            table.tick(self.now)
            self.follow(table)
        if self.tournament.status != "registering":
            self.director.tick(self.now)

    def catch_up(self):
        """What the service does after each command, including storing it."""
        for table in self.open_tables():
            self.follow(table)
        self.publish()
        stored = msgspec.json.encode(self.tournament)
        self.director.tournament = self.tournament = msgspec.json.decode(stored, type=Tournament)
        tournament, tables = self.tournament, self.tables.values()
        chips = tournament.entries * tournament.settings.starting_stack
        assert sum(entrant.stack for entrant in tournament.entrants) == chips
        if tables:
            pots = sum(table.live_hand.record.pot for table in tables if table.live_hand)
            assert sum(s.stack for table in tables for s in table.seating.seats) + pots == chips

    def run_clocks(self):
        """Until none is set. Work that never ends fails here."""
        for _ in range(MAX_STEPS):
            due = [table.timer.due for table in self.open_tables()]
            if not (due := list(filter(None, [*due, director.due(self.tournament, self.now)]))):
                return
            self.pass_time(max((min(due) - self.now).total_seconds(), 0))
            self.catch_up()
        raise AssertionError("its clocks never stop")

    def who_can_act(self):
        """It must be waiting for someone: a host, or a person with chips."""
        tournament = self.tournament
        able = [
            name
            for name, is_playing in tournament.members.items()
            if is_playing and name not in self.closed_accounts
        ]
        assert able, "it waits for nobody"
        if tournament.status == "registering":
            return [tournament.host_id]
        return [name for name in able if name in tournament.by_id] or able

    def finish_with(self, who):
        """One person comes back, and can see it to its end without cancelling or any help."""
        if self.tournament.status == "registering":
            self.director.change(who, who, {"play": True, "bots": 1}, self.now)
            with suppress(Refusal):
                self.director.start(who)
        for _ in range(MAX_STEPS):
            if self.tournament.is_over:
                return
            self.pass_time(900)
            self.attempt(self.director.pause, who, False, self.now)
            for table in self.open_tables():
                if own := table.seating.find(who):
                    self.attempt(table.sit_out, who, own.seat, False)
                self.attempt(table.deal, who)
                if (seat := table.to_act) and seat.player_id == who:
                    self.attempt(table.act, who, Move(table.hand.legal_actions()[1].type))
                elif seat:
                    self.attempt(self.director.withdraw, who, seat.player_id, self.now)
            self.run_clocks()
            entrant = self.tournament.by_id.get(who)
            if entrant and entrant.exit and not self.tournament.is_over:
                who = self.random.choice(self.who_can_act())
        raise AssertionError(f"{who} is stuck")

    def attempt(self, command, *arguments):
        with suppress(Refusal):
            command(*arguments)
        self.catch_up()


def test_chips_are_kept_no_hand_is_folded_by_another_and_nothing_is_stuck(monkeypatch):
    seen = Counter()
    for seed in range(WALKS):
        # Sandboxes follow other rules, so the source of real games is seeded instead.
        monkeypatch.setattr("holdem.randomness._SYSTEM", Random(seed))
        try:
            seen += Walk(seed).play()
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    rare = ("ban", "abandon", "change", "removed in a hand", "ended by itself", "waited")
    assert min(seen[each] for each in rare) > 1
