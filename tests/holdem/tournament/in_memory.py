"""A tournament and its tables in memory, played as the service would play them."""

from datetime import timedelta

from holdem import Move, Script, play_bots
from holdem.tournament import director
from holdem.tournament.director import Director
from holdem.tournament.places import Places
from holdem.tournament.settings import TournamentOptions
from holdem.tournament.table import MemoryStore
from holdem.tournament.view import standing, view_tournament
from tests.holdem.helpers import BEST_TO_WORST, BOARD, NOON, cards, most


class InMemoryTournament:
    """Names are ids. The first is the host's, and by default there are no computer players."""

    def __init__(self, names, tables=None, **options):
        host, *guests = names.split() if isinstance(names, str) else names
        usual = {"size": 1 + len(guests), "bots": 0, "sandbox": True, "seed": 1}
        self.now, self.told, self.at_tables = NOON, [], {}
        self.tournament = director.create(host, host, TournamentOptions(**usual | options), NOON)
        self.tables = MemoryStore() if tables is None else tables
        self.director = Director(self.tournament, self.tables)
        self.director.settle()
        for guest in guests:
            self.director.enter(guest, guest)
        self.publish()

    def publish(self):
        for table in self.open_tables(including_closed=True):
            if table.seating.outbox or not table.closed_reason:
                self.at_tables.setdefault(table.id, []).extend(table.publish(self.now))
        self.told += director.publish(self.tournament, self.now)

    def open_tables(self, including_closed=False):
        return [
            table for table in self.tables.values() if including_closed or not table.closed_reason
        ]

    def table_of(self, name):
        return self.tables[self.tournament.by_id[name].table_id]

    def view(self, viewer=None):
        return view_tournament(self.tournament, viewer)

    def standings(self):
        places = Places(self.tournament)
        return [standing(entrant, places) for entrant in places.order]

    def finishes(self):
        return {each.name: (each.place, each.prize) for each in self.standings() if each.place}

    def sizes(self):
        return sorted(len(table.seating.seats) for table in self.open_tables())

    def follow(self, table):
        play_bots(table)
        if table.has_news:
            self.director.process_table(table)
        self.publish()

    def deal(self, table, script=None):
        table.deal(self.tournament.host_id, script)
        self.follow(table)

    def fold_round(self, table):
        while table.to_act:
            table.act(table.to_act.player_id, Move("fold"))
        self.follow(table)

    def play_hand(self, table):
        self.deal(table)
        self.fold_round(table)

    def knock_out(self, table, *stacks):
        """The first seats are given these stacks and lose them to the last. Gives their names."""
        seats = list(table.seating.by_number.values())
        losers, winner = seats[: len(stacks)], seats[-1]
        given = [None] * table.settings.size
        hands = given.copy()
        for seat, stack, hand in zip(losers, stacks, BEST_TO_WORST.split()[1:], strict=False):
            given[seat.seat], hands[seat.seat] = stack, cards(hand)
        given[winner.seat] = winner.stack + sum(seat.stack for seat in losers) - sum(stacks)
        hands[winner.seat] = cards("AsAd")
        self.deal(table, Script(stacks=given, hole_cards=hands, board=cards(BOARD)))
        while seat := table.to_act:
            table.act(seat.player_id, most(table.hand) if hands[seat.seat] else Move("fold"))
        self.follow(table)
        return [seat.name for seat in losers]

    def wait(self, seconds=0):
        """Let time pass, and the tournament do all that is due by then."""
        self.now += timedelta(seconds=seconds)
        self.director.tick(self.now)
        self.publish()
        while (due := director.due(self.tournament, self.now)) and due <= self.now:
            self.director.tick(self.now)
            self.publish()


def field(count):
    return [f"P{number}" for number in range(count)]
