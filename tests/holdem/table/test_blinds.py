"""The big blind leads, and missed blinds are owed."""

import pytest

from holdem import Options, Script, Table, play_bots, view_table
from tests.holdem.helpers import choices, fold_round, most, play, rigged, stacks


def seated(*seats, **options):
    """People who are named for their first seats."""
    table = Table.open("0", "0", Options(bots=0, sandbox=True, **options))
    for seat in seats[1:]:
        table.join(str(seat), str(seat), seat)
    return table


def places(table, script=None):
    """Deals and folds a hand, and gives its button, small blind and big blind."""
    table.deal(table.host_id, script)
    posted = {post.kind: post.seat for post in table.hand.record.posts}
    fold_round(table)
    return table.hand.record.button, posted.get("small_blind"), posted["big_blind"]


def posts_of(table, seat):
    return [(post.kind, post.amount) for post in table.hand.record.posts if post.seat == seat]


def owed(table):
    return {seat.seat: seat.owes for seat in view_table(table, None).seats if seat.owes}


class TestTheBigBlindLeads:
    def test_a_newcomer_behind_the_button_changes_nobodys_turn_to_post(self):
        table = seated(0, 2, 4)
        assert places(table) == (0, 2, 4)
        table.join("1", "1", 1)
        assert places(table) == (2, 4, 0)

    def test_when_the_big_blind_leaves_there_is_no_small_one_and_the_button_stays(self):
        table = seated(0, 1, 2, 3, 4)
        assert places(table) == (0, 1, 2)
        table.leave("2", 2)
        assert places(table) == (1, None, 3)
        named = [seat.position for seat in table.hand.record.seats.values()]
        assert named == ["cutoff", "button", "big_blind", "early"]
        assert places(table) == (1, 3, 4)

    def test_with_no_small_blind_the_big_blind_acts_first_after_the_flop(self):
        table = seated(0, 1, 2, 3)
        places(table)
        table.sit_out("2", 2)
        table.deal("0")
        play(table, "0 call, 1 call, 3 check")
        assert table.to_act.seat == 3

    def test_whoever_posted_it_is_passed_over_in_another_seat(self):
        table = seated(0, 1, 2, 4)
        places(table)
        table.leave("2", 2)
        table.join("2", "2", 3)
        assert places(table) == (3, None, 4)

    def test_a_newcomer_in_the_big_blinds_seat_does_not_post_the_small_one(self):
        table = seated(0, 1, 2, 3)
        places(table)
        table.leave("2", 2)
        table.join("new", "new", 2)
        assert places(table) == (2, None, 3)

    def test_from_heads_up_to_three(self):
        table = seated(0, 2)
        assert places(table) == (0, 0, 2)
        table.join("4", "4", 4)
        assert [places(table) for _ in range(2)] == [(0, 2, 4), (2, 4, 0)]

    def test_a_scripted_button_places_the_blinds_behind_it(self):
        table = seated(0, 1, 2, 3)
        assert [places(table, Script(button=3)) for _ in range(2)] == [(3, 0, 1)] * 2


class TestTheButtonMovesOneSeat:
    @pytest.mark.parametrize(("size", "bots"), [(6, 5), (3, 2), (2, 1), (9, 3)])
    def test_when_computer_players_go_broke_in_the_big_blind(self, size, bots):
        table = Table.open("0", "0", Options(size=size, bots=bots, sandbox=True, seed=1))
        ring = list(table.seating.by_number)
        for number in range(3 * len(ring)):
            broke = table.hand.record.big_blind.seat if table.hand else None
            table.deal("0", Script(stacks=[1000]))
            record = table.hand.record
            first = number if len(ring) == 2 else number + 1
            assert record.button == ring[number % len(ring)]
            assert [(post.kind, post.seat) for post in record.posts] == [
                ("small_blind", ring[first % len(ring)]),
                ("big_blind", ring[(first + 1) % len(ring)]),
            ]
            assert not broke or record.seats[broke].starting_stack == 1000
            fold_round(table)
            table.seating.at(record.big_blind.seat).stack = 0

    def test_in_the_default_game_against_a_player_who_is_always_all_in(self):
        replaced = 0
        for seed in range(10):
            table = Table.open("0", "0", Options(sandbox=True, seed=seed))
            for number in range(30):
                table.deal("0", Script(stacks=[5000]))
                record = table.hand.record
                assert [record.button, *(post.seat for post in record.posts)] == [
                    (number + step) % 6 for step in range(3)
                ]
                play_bots(table)
                while table.to_act:
                    table.act("0", most(table.hand))
                    play_bots(table)
                replaced += record.big_blind.kind == "bot" and not record.big_blind.stack
        assert replaced

    def test_when_a_person_takes_the_big_blinds_seat_at_a_full_table(self):
        table = seated(0, 1, 2, 3, size=4)
        assert places(table) == (0, 1, 2)
        table.leave("2", 2)
        table.join("new", "new")
        assert [places(table) for _ in range(2)] == [(1, 2, 3), (2, 3, 0)]


class TestMissedBlinds:
    @pytest.fixture
    def table(self):
        """The big blind has just passed seat 3, who is back."""
        table = seated(0, 1, 2, 3, 4, 5, missed_blinds=True, straddles=True)
        places(table)
        table.sit_out("3", 3)
        assert places(table) == (1, 2, 4)
        table.sit_out("3", 3, False)
        return table

    def test_whom_the_big_blind_passes_posts_it_live_and_the_small_one_dead(self, table):
        assert owed(table) == {3: 15}
        table.deal("0", rigged(table))
        assert posts_of(table, 3) == [("missed_big_blind", 10), ("missed_small_blind", 5)]
        play(table, "0 fold, 1 fold, 2 fold")
        assert choices(table.hand) == "3: fold, check, raise 20-995"
        assert (table.hand.record.pot, owed(table)) == (30, {})

    def test_a_short_stack_pays_the_ante_and_then_the_live_blind(self):
        table = seated(0, 1, 2, 3, missed_blinds=True, ante=2)
        places(table)
        table.leave("1", 1)
        table.join("1", "1", 5)
        table.deal("0", Script(stacks=[None] * 5 + [13]))
        assert posts_of(table, 5) == [
            ("ante", 2),
            ("missed_big_blind", 10),
            ("missed_small_blind", 1),
        ]

    def test_who_posted_the_big_blind_and_misses_a_hand_owes_the_small_one(self, table):
        table.sit_out("4", 4)
        places(table)
        assert owed(table) == {4: 5}

    @pytest.mark.parametrize(("seat", "deals", "owes"), [(1, 0, 0), (1, 1, 15), (5, 0, 15)])
    def test_coming_back_is_free_only_to_the_same_seat_before_a_deal(self, seat, deals, owes):
        table = seated(0, 1, 2, 3, missed_blinds=True)
        places(table)
        table.leave("1", 1)
        for _ in range(deals):
            places(table)
        table.join("1", "1", seat)
        assert owed(table).get(seat, 0) == owes

    def test_a_debt_is_not_lost_by_standing_up_for_a_moment(self, table):
        table.leave("3", 3)
        table.join("3", "3", 3)
        assert owed(table) == {3: 15}

    def test_who_follows_their_big_blind_with_the_small_one_has_missed_nothing(self):
        table = seated(0, 1, 2, 3, missed_blinds=True)
        places(table)
        for old, new in ((2, 5), (5, 2)):
            table.leave("2", old)
            table.join("2", "2", seat=new)
        table.deal("0")
        assert [(post.seat, post.kind) for post in table.hand.record.posts] == [
            (2, "small_blind"),
            (3, "big_blind"),
        ]

    def test_a_newcomer_owes_nothing(self, table):
        table.leave("1", 1)
        table.join("new", "new")
        assert owed(table) == {3: 15}

    def test_a_scripted_button_clears_the_debt(self, table):
        table.deal("0", Script(button=0))
        assert (posts_of(table, 3), owed(table)) == ([], {})

    def test_a_heads_up_hand_clears_the_debt(self, table):
        for seat in (1, 2, 4, 5):
            table.sit_out(str(seat), seat)
        table.deal("0")
        assert posts_of(table, 3) == [("small_blind", 5)]

    def test_waiting_for_the_big_blind_costs_only_that(self, table):
        table.choose("3", 3, wait_for_big_blind=True)
        for _ in range(4):
            places(table)
            assert 3 not in table.hand.record.seats
        assert places(table) == (1, 2, 3)
        assert (posts_of(table, 3), owed(table)) == ([("big_blind", 10)], {})
        assert places(table) == (2, 3, 4)

    def test_a_debtor_does_not_straddle(self):
        table = seated(0, 1, 2, 3, missed_blinds=True, straddles=True)
        places(table)
        table.leave("1", 1)
        table.join("1", "1", 4)
        table.choose("1", 4, straddle=True)
        table.deal("0")
        assert [kind for kind, _ in posts_of(table, 4)] == [
            "missed_big_blind",
            "missed_small_blind",
        ]

    def test_where_they_are_off_nothing_is_owed(self):
        table = seated(0, 1, 2, 3, 4)
        places(table)
        table.sit_out("3", 3)
        places(table)
        table.sit_out("3", 3, False)
        table.deal("0")
        assert (posts_of(table, 3), stacks(table)["3"]) == ([], 1000)


class TestWaitingForTheBigBlind:
    def test_with_too_few_others_all_who_wait_are_dealt_in(self):
        table = seated(0, 1, 2)
        for seat in (1, 2):
            table.choose(str(seat), seat, wait_for_big_blind=True)
        assert places(table) == (0, 1, 2)

    def test_in_a_first_hand_too_only_the_one_who_gets_it_is_dealt_in(self):
        table = seated(0, 1, 2, 3)
        for seat in (2, 3):
            table.choose(str(seat), seat, wait_for_big_blind=True)
        assert places(table) == (0, 1, 2)
        assert list(table.hand.record.seats) == [0, 1, 2]
        assert places(table) == (1, 2, 3)
