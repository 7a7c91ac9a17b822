"""Anything that anyone can do at a table, in any order."""

import re
from contextlib import suppress
from copy import deepcopy
from datetime import timedelta

import msgspec
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from holdem import Move, Options, Refusal, Table, view_event, view_table
from holdem.errors import NotYourTurn
from holdem.hand.actions import AmountOutOfRange, IllegalAction, Wager
from holdem.hand.record import replay
from tests.holdem.helpers import NOON, cards_in, refused, restored, stored

pytestmark = pytest.mark.long

PEOPLE = ("Ada", "Ben", "Cy", "Di")
people = st.sampled_from(PEOPLE)
options = st.builds(
    Options,
    size=st.integers(3, 6),
    bots=st.integers(0, 2),
    structure=st.sampled_from(["no_limit", "pot_limit", "fixed_limit", "mixed"]),
    ante=st.sampled_from([0, 3]),
    starting_stack=st.sampled_from([47, 200, 12]),
    rebuys=st.booleans(),
    turn_seconds=st.sampled_from([None, 30]),
    auto_deal_seconds=st.sampled_from([None, 5]),
    sandbox=st.just(True),
    seed=st.integers(0, 1000),
)


def without_bot_ids(events):
    """A seed fixes everything but the ids of new computer players."""
    return re.sub(rb'"player_id":"\w{20}"', b"", msgspec.json.encode(events))


def staying(table):
    return [seat.player_id for seat in table.seating.people if not seat.leaving]


class AnyTable(RuleBasedStateMachine):
    """Computer players are played by the machine too, so it tries far more than they would."""

    @initialize(options=options, guests=st.integers(1, 3))
    def open(self, options, guests):
        self.table, self.now = Table.open("Ada", "Ada", options), NOON
        self.events, self.turns = [], {}
        self.publish()
        for guest in PEOPLE[1 : 1 + guests]:
            self.attempt(lambda table, guest=guest: table.join(guest, guest))

    def command(self, give):
        """Give a command to the table, and to a copy that has been through storage."""
        twin, before = restored(self.table), stored(self.table)
        try:
            give(self.table)
        except Refusal:
            assert stored(self.table) == before
            raise
        give(twin)
        assert without_bot_ids(self.publish()) == without_bot_ids(twin.publish(self.now))

    def attempt(self, give):
        with suppress(Refusal):
            self.command(give)

    def publish(self):
        published = self.table.publish(self.now)
        self.events += published
        if hand := self.table.live_hand:
            self.turns[hand.record.number, len(hand.record.actions)] = deepcopy(hand.record)
        return published

    def seat_of(self, name):
        seat = self.table.seating.find(name)
        return seat.seat if seat else 0

    @rule(name=people, seat=st.none() | st.integers(0, 5))
    def join(self, name, seat):
        self.attempt(lambda table: table.join(name, name, seat))

    @precondition(lambda self: len(self.table.seating.people) > 1 or self.table.hands_dealt > 3)
    @rule(name=people, other=st.none() | st.integers(0, 5))
    def leave_or_remove(self, name, other):
        seat = self.seat_of(name) if other is None else other
        self.attempt(lambda table: table.leave(name, seat, self.now))

    @rule(name=people, sitting_out=st.booleans())
    def sit_out(self, name, sitting_out):
        self.attempt(lambda table: table.sit_out(name, self.seat_of(name), sitting_out))

    @rule(name=people)
    def rebuy(self, name):
        self.attempt(lambda table: table.rebuy(name, self.seat_of(name)))

    @rule(seconds=st.sampled_from([5, 30, 60, 300]))
    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)
        self.command(lambda table: table.tick(self.now))

    @precondition(lambda self: self.table.can_deal)
    @rule()
    def a_deal_that_is_offered_is_accepted(self):
        self.command(lambda table: table.deal(table.host_id))

    @precondition(lambda self: self.table.to_act)
    @rule(random=st.randoms(use_true_random=True), turns=st.integers(1, 6))
    def listed_actions_are_accepted(self, random, turns):
        for _ in range(turns):
            if seat := self.table.to_act:
                fold, *others = view_table(self.table, seat.player_id).hand.legal_actions
                legal = fold if random.random() < 0.1 else random.choice(others)
                to = random.randint(legal.min, legal.max) if isinstance(legal, Wager) else None
                move = Move(legal.type, to)
                self.command(lambda table, who=seat.player_id, move=move: table.act(who, move))

    @precondition(lambda self: self.table.to_act)
    @rule()
    def unlisted_actions_are_refused(self):
        table, actor = self.table, self.table.to_act.player_id
        listed = {legal.type: legal for legal in table.hand.legal_actions()}
        for kind in ("check", "call", "bet", "raise"):
            if kind not in listed:
                with refused(table, IllegalAction):
                    table.act(actor, Move(kind))
            elif isinstance(wager := listed[kind], Wager):
                for to in (wager.min - 1, wager.max + 1):
                    with refused(table, AmountOutOfRange):
                        table.act(actor, Move(kind, to))
        for seat in table.seating.seats:
            if seat.player_id != actor:
                with refused(table, NotYourTurn):
                    table.act(seat.player_id, Move("fold"))

    @invariant()
    def chips_come_only_from_first_seats_and_rebuys(self):
        """Kept as a ledger from the events, and checked against the table."""
        seating, starting_stack = self.table.seating, self.table.settings.starting_stack
        held, bought, seats = {}, 0, {}
        for event in self.events:
            if event.type == "player_joined":
                seats[event.seat] = event.player_id
                bought += 0 if event.player_id in held else starting_stack
                held.setdefault(event.player_id, starting_stack)
            elif event.type == "hand_completed":
                held |= {seats[final.seat]: final.stack for final in event.seats}
            elif event.type == "seat_changed" and event.reason == "rebuy":
                bought += max(0, starting_stack - held[event.player_id])
                held[event.player_id] = event.stack
        on_hand = [seat.stack for seat in (*seating.seats, *seating.former.values())]
        pot = self.table.live_hand.record.pot if self.table.live_hand else 0
        assert min(on_hand) >= 0
        assert sum(on_hand) + pot == bought

    @invariant()
    def the_events_draw_the_hand_as_it_stands_and_as_it_stood(self):
        if not self.table.hand:
            return
        record = self.table.hand.record
        told = [event for event in self.events if event.hand == record.number]
        # No event says whose turn it is until they have taken it.
        assert replay(told) == msgspec.structs.replace(record, to_act=None)
        for (number, turn), then in self.turns.items():
            if number == record.number and turn < len(record.actions):
                assert replay(told, turn) == then

    @invariant()
    def nobody_sees_a_hidden_card(self):
        if not (hand := self.table.hand):
            return
        record = hand.record
        told = [event for event in self.events if event.hand == record.number]
        live = [seat for seat in record.seats.values() if seat.status != "folded"]
        shown_down = live if record.complete and len(live) > 1 else []
        for viewer in (*PEOPLE, None):
            own = [seat for seat in record.seats.values() if seat.player_id == viewer]
            hands = [hand.deal.hole_cards[seat.seat] for seat in own + shown_down]
            allowed = set(record.board).union(*hands)
            assert cards_in(view_table(self.table, viewer)) == allowed
            assert cards_in([view_event(event, viewer) for event in told]) == allowed

    @invariant()
    def the_host_is_whoever_has_sat_longest(self):
        assert staying(self.table)[:1] in ([], [self.table.host_id])

    @invariant()
    def the_table_is_not_stuck(self):
        """Whoever is absent, any one person who stays can bring the hand to its end."""
        table, now = restored(self.table), self.now
        for _ in range(50):
            if not (seat := table.to_act):
                assert not table.live_hand
                return
            now += timedelta(minutes=5)
            if table.timer.due:
                table.tick(now)
            elif seat.kind == "bot":
                table.act(seat.player_id, Move("fold"))
            else:
                table.leave(staying(table)[-1], seat.seat, now)
            table.publish(now)
        pytest.fail("the hand never ended")


AnyTable.TestCase.settings = settings(
    max_examples=120,
    stateful_step_count=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
TestAnyTable = AnyTable.TestCase
