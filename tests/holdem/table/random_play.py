"""People come and go at random, under random house rules, and a model checks every hand.

The tests run a short one. For a long one:

    python -m tests.holdem.table.random_play --hands 100000
"""

from collections import Counter
from contextlib import suppress
from random import Random

import click

from holdem import Move, Options, Refusal, Script, Table, play_bots, view_event, view_table
from holdem.hand.record import replay
from holdem.players import STYLES
from holdem.table.cash import host, ledger
from tests.holdem.helpers import NOON, cards_in, restored

PEOPLE = ("Ben", "Cy", "Di", "Ed", "Flo", "Gus")
HANDS_A_TABLE = 200
RULES = ("missed_blinds", "straddles", "mucking", "run_it_twice")
SMALL, BIG = 5, 10


class RandomPlay:
    def __init__(self, seed):
        self.random = random = Random(seed)
        options = Options(
            size=random.randint(3, 9),
            bots=random.choice([0, 0, 1]),
            structure=random.choice(["no_limit", "pot_limit", "fixed_limit"]),
            ante=random.choice([0, 0, 3]),
            ante_by=random.choice(["everyone", "big_blind"]),
            starting_stack=120,
            min_buy_in=4,
            max_buy_in=300,
            rebuys=True,
            sandbox=True,
            seed=seed,
            **{rule: random.random() < 0.6 for rule in RULES},
        )
        self.table, self.seen = Table.open("Ada", "Ada", options), Counter()
        self.bought = Counter()  # by player, as the events tell it
        self.held = {}
        self.last = None  # the last hand's record

    def play(self):
        while self.table.hands_dealt < HANDS_A_TABLE:
            self.stir(times=self.random.randrange(3))
            if self.table.can_deal:
                self.play_hand()
            elif not self.table.seating.at(0).stack:
                self.table.rebuy("Ada", 0)
        return self.seen

    def stir(self, times):
        for _ in range(times):
            with suppress(Refusal):
                self.do_something(self.random.choice(PEOPLE))

    def do_something(self, name):
        table, random, seat = self.table, self.random, self.table.seating.find(name)
        if seat is None:
            table.join(name, name, random.randrange(table.settings.size), random.randint(4, 300))
            return
        what = random.choice(["leave", "move", "sit", "sit", "choose", "choose", "rebuy", "bot"])
        if what in ("leave", "move"):
            table.leave(name, seat.seat)
            if what == "move":
                table.join(name, name, random.randrange(table.settings.size))
        elif what == "sit":
            table.sit_out(name, seat.seat, not seat.sitting_out)
        elif what == "choose":
            choice = random.choice(["straddle", "muck", "run_it_twice", "wait_for_big_blind"])
            table.choose(name, seat.seat, **{choice: random.random() < 0.6})
        elif what == "rebuy" or not seat.stack:
            table.rebuy(name, seat.seat, random.choice([None, 7, 100]))
        elif random.random() < 0.1:
            host.add_bot(table, "Ada", random.choice(STYLES))

    def play_hand(self):
        table, random = self.table, self.random
        owed = {seat.player_id: seat.owes for seat in view_table(table, None).seats}
        table.deal("Ada")
        self.check_blinds(table.hand.record, owed)
        play_bots(table)
        while seat := table.to_act:
            if random.random() < 0.1:
                self.stir(times=1)
                self.set_an_intent()
            else:
                legal = random.choice(
                    table.hand.legal_actions() + table.hand.legal_actions()[1:2] * 3
                )
                size = random.choice(["min", "pot"]) if legal.type in ("bet", "raise") else None
                table.act(seat.player_id, Move(legal.type, size=size))
            play_bots(table)
            self.check_ledger()
        self.check_events(table.publish(NOON))
        self.last = table.hand.record
        if random.random() < 0.05:
            self.table = restored(table)

    def set_an_intent(self):
        person = self.random.choice(self.table.seating.people).player_id
        you = view_table(self.table, person).hand.you
        if you and you.intents:
            self.table.intend(person, self.random.choice(you.intents))

    def check_blinds(self, hand, owed):
        big, last = hand.big_blind, self.last
        self.seen.update(["hands", *(post.kind for post in hand.posts)])
        self.seen["heads-up"] += len(hand.seats) == 2
        self.seen["no small blind"] += all(post.kind != "small_blind" for post in hand.posts)
        assert hand.button in hand.seats
        if last is None:
            return
        assert big.player_id != last.big_blind.player_id, "the big blind twice running"
        passed = range(1, (big.seat - last.big_blind.seat) % self.table.settings.size)
        for step in passed:
            skipped = hand.seats.get((last.big_blind.seat + step) % self.table.settings.size)
            assert not skipped or skipped.player_id == last.big_blind.player_id, "it was skipped"
        for seat in hand.seats.values():
            paid = sum(p.amount for p in hand.posts if p.seat == seat.seat and "missed" in p.kind)
            excused = seat is big or len(hand.seats) == 2
            due = 0 if excused else owed.get(seat.player_id, 0)
            assert paid == due or (paid < due and seat.starting_stack <= due + hand.stakes.ante)

    def check_ledger(self):
        seating = self.table.seating
        entries = [ledger.entry(self.table, s) for s in (*seating.seats, *seating.former.values())]
        assert sum(entry.net for entry in entries) == 0
        return entries

    def check_events(self, events):
        hand, seats = self.table.hand.record, {}
        for event in events:
            if event.type == "hand_started":
                seats = {seat.seat: seat.player_id for seat in event.seats}
            elif event.type == "hand_completed":
                self.held |= {seats[final.seat]: final.stack for final in event.seats}
            elif event.type == "player_joined" or getattr(event, "reason", "") == "rebuy":
                self.bought[event.player_id] += event.stack - self.held.get(event.player_id, 0)
                self.held[event.player_id] = event.stack
        entries = self.check_ledger()
        assert {e.player_id: (e.bought_in, e.stack) for e in entries} == {
            player: (self.bought[player], stack) for player, stack in self.held.items()
        }
        assert sum(seat.stack - seat.starting_stack for seat in hand.seats.values()) == 0
        told = [event for event in events if event.hand]
        assert replay(told) == hand
        shown = [card for each in hand.result.showdown for card in each.cards]
        public = {*hand.board, *(hand.second_board or ()), *shown}
        assert (
            cards_in([view_table(self.table, None), [view_event(e, None) for e in told]]) == public
        )
        self.seen.update(mucked=len(hand.result.mucked), twice=bool(hand.second_board))
        self.seen["broke"] += sum(not seat.stack for seat in hand.seats.values())


def dodger(seed, hands=HANDS_A_TABLE):
    """One player comes and goes by a random habit, among others who stay.

    Gives the blinds that they paid, and what one who stays would have paid in as many hands.
    """
    random = Random(seed)
    others = random.randint(3, 6)
    table = Table.open("0", "0", Options(size=10, bots=0, sandbox=True, missed_blinds=True))
    for seat in random.sample(range(1, 10), others - 1):
        table.join(str(seat), str(seat), seat)
    table.join("X", "X")
    moves = ["stay", "stay", "out", "in", "wait", "leave", "move"]
    # What to do after a hand, by where they were in it and whether the big blind is about to come.
    habit, paid, played = {}, 0, 0
    for _ in range(hands):
        table.deal(
            "0", Script(stacks=[1000 if n in table.seating.by_number else None for n in range(10)])
        )
        record = table.hand.record
        if own := record.seat_of("X"):
            played, paid = played + 1, paid + own.committed
        situation = (own.position if own else None, record.to_act, record.big_blind.seat)
        while table.to_act:
            table.act(table.to_act.player_id, Move("fold"))
        move, place = habit.setdefault(situation, (random.choice(moves), random.randrange(10)))
        _dodge(table, move, place)
    return paid, played * (SMALL + BIG) / (others + 1)


def _dodge(table, move, place):
    seat = table.seating.find("X")
    if seat and move in ("leave", "move"):
        table.leave("X", seat.seat)
    elif seat and move in ("out", "in"):
        table.sit_out("X", seat.seat, move == "out")
    elif seat and move == "wait":
        table.choose("X", seat.seat, wait_for_big_blind=True)
    if move != "leave" and not table.seating.find("X"):
        table.join("X", "X", table.seating.free[place % len(table.seating.free)])


def savings(seeds):
    """The most that any habit saved. Anyone's first orbit may be free, which is 15 at most."""
    return max(fair - paid for paid, fair in map(dodger, seeds))


def random_games(seeds):
    return sum((RandomPlay(seed).play() for seed in seeds), Counter())


@click.command(help=__doc__.partition("\n")[0])
@click.option("--hands", default=100_000)
def main(hands):
    seeds = range(hands // HANDS_A_TABLE)
    print(dict(random_games(seeds)))
    print(f"Of {len(seeds)} habits of coming and going, the best saved {savings(seeds):.1f} chips.")


if __name__ == "__main__":
    main()
