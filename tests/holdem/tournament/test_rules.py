"""A tournament's rules, one at a time."""

from datetime import timedelta

import pytest

from holdem import Move, Script, errors, view_table
from holdem.tournament import levels, payouts
from holdem.tournament.levels import Level
from holdem.tournament.settings import TournamentOptions
from tests.holdem.kit import NOON, after, most, refused
from tests.holdem.tournament.hall import Hall, field

FLAT = {"levels": (Level(10, 20),), "level_hands": 1000}


def told(hall, kind):
    return [event for event in hall.told if event.type == kind]


class TestSettings:
    @pytest.mark.parametrize(
        ("options", "name"),
        [
            ({"payouts": (50, 30)}, "payouts"),
            ({"payouts": (30, 70)}, "payouts"),
            ({"payouts": (100, 0)}, "payouts"),
            ({"levels": (Level(10, 20), Level(5, 10))}, "levels"),
            ({"levels": (Level(30, 20),)}, "levels"),
            ({"levels": ()}, "levels"),
            ({"bots": 9}, "bots"),
            ({"level_hands": 5, "level_seconds": 60}, "level_seconds"),
            ({"starts_at": NOON - timedelta(hours=1)}, "starts_at"),
            ({"size": 1001}, "size"),
        ],
    )
    def test_a_bad_one_is_named(self, options, name):
        with pytest.raises(errors.InvalidInput) as raised:
            Hall("Ada", **{"size": 9} | options)
        assert raised.value.field == name

    def test_the_standard_ladder_suits_the_stack(self):
        assert levels.standard(1500, 9, "big_blind")[:3] == (
            Level(10, 20),
            Level(15, 30),
            Level(25, 50, 50),
        )
        for stack in (1, 30, 1500, 20_000, 10**9):
            ladder = levels.standard(stack, 1000, "everyone")
            levels.check(ladder)
            assert stack < 150 or 75 <= stack / ladder[0].big_blind <= 150

    def test_past_the_last_level_the_blinds_keep_rising(self):
        bigs = [levels.level_at([Level(1, 1)], number).big_blind for number in range(1, 6)]
        assert bigs == [1, 2, 3, 5, 8]
        assert levels.level_at([Level(1, 1)], 10**6).big_blind == 10**15

    def test_the_usual_payouts_are_good_for_any_field(self):
        for players in range(2, 1001):
            payouts.check(payouts.usual(players))
            assert len(payouts.usual(players)) < players
        assert payouts.prizes(2700, payouts.usual(27), 27)[:2] == [1080, 621]

    def test_fewer_players_than_places_share_the_pool_and_first_has_what_rounding_leaves(self):
        assert payouts.prizes(200, (50, 30, 20), 2) == [125, 75]
        assert payouts.prizes(21, (50, 30, 20), 3) == [11, 6, 4]

    @pytest.mark.parametrize(
        ("options", "clocks"),
        [
            ({}, (None, None)),
            ({"level_seconds": 60}, (30, 3)),
            ({"level_seconds": 60, "auto_deal_seconds": 0}, (30, 0)),
            ({"sandbox": False, "seed": None}, (None, None)),
            ({"sandbox": False, "seed": None, "table_size": 2}, (30, 3)),
            ({"table_size": 2}, (None, None)),
        ],
    )
    def test_there_are_clocks_where_one_player_could_hold_up_others(self, options, clocks):
        settings = Hall(field(4), **options).table_of("P0").settings
        assert (settings.turn_seconds, settings.auto_deal_seconds) == clocks

    def test_the_defaults_are_a_sit_and_go(self):
        options = TournamentOptions()
        assert (options.size, options.table_size, options.starting_stack) == (9, 9, 1500)


class TestEntering:
    def test_it_starts_when_full(self):
        hall = Hall("Ada", size=3, bots=1)
        assert hall.view().status == "registering"
        hall.director.enter("Ben", "Ben")
        assert (hall.view().status, hall.sizes()) == ("running", [3])
        with pytest.raises(errors.EntryClosed):
            hall.director.enter("Cy", "Cy")

    def test_until_its_time_computer_players_give_way(self):
        hall = Hall("Ada Ben", size=2, bots=1, starts_at=after(60))
        assert [each.name for each in hall.standings()] == ["Ada", "Ben"]
        with pytest.raises(errors.TournamentFull):
            hall.director.enter("Cy", "Cy")
        hall.wait(59)
        assert hall.view().status == "registering"
        hall.wait(1)
        assert hall.view().status == "running"

    def test_with_one_entrant_at_its_time_it_is_cancelled(self):
        hall = Hall("Ada", size=9, starts_at=after(60))
        with pytest.raises(errors.NotEnoughPlayers):
            hall.director.start("Ada")
        hall.wait(60)
        assert hall.view().status == "cancelled"

    def test_the_earliest_person_succeeds_a_host_and_with_none_it_is_cancelled(self):
        hall = Hall("Ada Ben Cy", size=9, bots=2)
        with pytest.raises(errors.Forbidden):
            hall.director.withdraw("Ben", "Cy")
        hall.director.withdraw("Ada", "Ada")
        hall.director.withdraw("Ben", "Cy")
        assert (hall.view().host_id, hall.view().prize_pool) == ("Ben", 300)
        hall.director.withdraw("Ben", "Ben")
        assert hall.view().status == "cancelled"

    def test_a_latecomer_has_a_full_stack_at_a_new_table_if_need_be(self):
        hall = Hall(field(4), size=6, table_size=4, late_levels=1, level_hands=2)
        hall.director.start("P0")
        table = hall.table_of("P0")
        hall.deal(table)
        hall.director.enter("Late", "Late")
        assert (hall.sizes(), hall.view("Late").you.stack) == ([1, 4], 1500)
        hall.fold_round(table)
        assert hall.sizes() == [2, 3]
        hall.play_hand(table)
        with pytest.raises(errors.EntryClosed):
            hall.director.enter("Later", "Later")

    def test_a_player_who_reenters_has_only_their_last_place(self):
        hall = Hall(field(4), late_levels=9, reentries=1, **FLAT)
        table = hall.table_of("P0")
        (first,) = hall.knock_out(table, 100)
        assert (hall.finishes(), hall.view(first).you.can_reenter) == ({first: (4, 0)}, True)
        hall.director.enter(first, first)
        assert (hall.finishes(), hall.view().entrants, hall.view().prize_pool) == ({}, 4, 500)
        while first not in hall.knock_out(table, 100):
            pass
        with pytest.raises(errors.Refusal):
            hall.director.enter(first, first)

    def test_entry_closes_when_one_player_is_left(self):
        hall = Hall(field(2), late_levels=9, reentries=1)
        hall.knock_out(hall.table_of("P0"), 100)
        assert (hall.view().status, hall.view().entry_open) == ("finished", False)


class TestLevels:
    def test_by_the_hands_of_the_table_that_has_dealt_most_from_each_tables_next(self):
        hall = Hall(field(4), table_size=2, level_hands=2)
        quick, slow = hall.open_tables()
        hall.deal(slow)
        hall.play_hand(quick)
        assert hall.view().level.hands_left == 1
        hall.play_hand(quick)
        seen = view_table(slow, None)
        assert (seen.hand.big_blind, seen.hand.level, seen.next_hand.big_blind) == (20, 1, 30)

    def test_by_time_which_stands_still_in_a_break(self):
        hall = Hall(field(2), level_seconds=100)
        hall.wait(40)
        hall.director.pause("P0", True, hall.now)
        hall.publish()
        with pytest.raises(errors.TablePaused):
            hall.deal(hall.table_of("P0"))
        with pytest.raises(errors.Forbidden):
            hall.director.pause("P1", False, after(939))
        hall.wait(900)
        hall.director.pause("P1", False, hall.now)
        hall.publish()
        assert hall.view().level.ends_at == after(1000)
        hall.wait(60)
        assert view_table(hall.table_of("P0"), None).next_hand.big_blind == 30


class TestAbsentPlayers:
    def test_they_post_and_fold_at_once(self):
        rules = {"levels": (Level(50, 100, 10),), "ante_by": "everyone", "starting_stack": 1000}
        hall = Hall(field(6), **rules)
        table = hall.table_of("P5")
        hall.director.withdraw("P5", "P5")
        for _ in range(6):
            hall.deal(table)
            while seat := table.to_act:
                table.act(seat.player_id, Move(table.hand.legal_actions()[1].type))
            hall.follow(table)
        assert hall.view("P5").you.stack == 790

    def test_one_who_is_all_in_from_a_blind_stays_live(self):
        hall = Hall(field(2), **FLAT)
        table = hall.table_of("P0")
        absent = table.seating.seats[0]
        table.sit_out(absent.player_id, absent.seat)
        stacks = [None] * 9
        for seat in table.seating.seats:
            stacks[seat.seat] = 5 if seat is absent else 2995
        hall.deal(table, Script(stacks=stacks, button=absent.seat))
        assert len(table.hand.record.result.showdown) == 2

    def test_with_clocks_a_tournament_that_they_have_all_left_finishes_by_itself(self):
        for clocks, status in [({}, "running"), ({"level_seconds": 600}, "finished")]:
            hall = Hall("Ada", size=12, bots=11, **clocks)
            hall.director.withdraw("Ada", "Ada")
            hall.wait()
            assert hall.view().status == status


class TestTables:
    def test_the_player_due_for_the_big_blind_moves_to_where_it_comes_soonest(self):
        hall = Hall(field(12), table_size=6, **FLAT)
        short, full = hall.open_tables()
        hall.play_hand(full)
        due = full.seating.at((full.hand.record.big_blind.seat + 1) % 6)
        hall.knock_out(short, 100, 100)
        (moved,) = told(hall, "player_moved")
        soonest = min((0, 1), key=lambda n: (n - short.hand.record.big_blind.seat - 1) % 6)
        assert (moved.player_id, moved.table_id, moved.seat) == (due.player_id, short.id, soonest)
        left = hall.at_tables[full.id][-1]
        assert (left.reason, left.table_id, left.stack) == ("moved", short.id, due.stack)

    @pytest.mark.parametrize(("out", "waits"), [(2, False), (3, True)])
    def test_a_table_that_is_three_short_waits_for_them(self, out, waits):
        hall = Hall(field(12), table_size=6, **FLAT)
        short, full = hall.open_tables()
        hall.deal(full)
        hall.knock_out(short, *[100] * out)
        assert (view_table(short, None).waiting, short.can_deal) == (waits, not waits)
        if waits:
            with refused(short, errors.TableWaiting):
                short.deal("P0")
        hall.fold_round(full)
        assert short.can_deal
        assert hall.sizes() == [5 - waits, 5]

    def test_a_table_is_broken_when_the_field_fits_at_one_fewer(self):
        hall = Hall(field(9), table_size=4, **FLAT)
        table = hall.open_tables()[0]
        hall.knock_out(table, 100)
        assert (table.closed_reason, hall.sizes()) == ("broken", [4, 4])

    def test_the_final_table_is_drawn_afresh_once_every_hand_has_ended(self):
        hall = Hall(field(7), table_size=6, **FLAT)
        first, second = hall.open_tables()
        hall.deal(second)
        hall.knock_out(first, 100)
        assert not first.can_deal
        hall.fold_round(second)
        (final,) = hall.open_tables()
        assert (final.id not in (first.id, second.id), hall.sizes(), final.can_deal) == (
            True,
            [6],
            True,
        )

    def test_tables_of_computer_players_keep_pace(self):
        hall = Hall("Ada", size=27, bots=26, starting_stack=10**6, structure="fixed_limit", **FLAT)
        own = hall.table_of("Ada")
        for hands in range(3):
            hall.wait()
            assert [table.hands_dealt for table in hall.open_tables()] == [hands] * 3
            hall.play_hand(own)

    def test_a_lone_player_holds_nobody_up_and_is_seated_next(self):
        hall = next(
            hall
            for seed in range(20)
            if len(
                (hall := Hall("Ada", size=3, bots=2, table_size=2, seed=seed))
                .table_of("Ada")
                .seating.seats
            )
            == 1
        )
        hall.wait()
        assert (hall.view().remaining, hall.table_of("Ada").can_deal) == (2, True)

    def test_in_a_sandbox_each_has_its_own_cards_and_a_script_keeps_its_chips(self):
        hall = Hall(field(4), table_size=2)
        first, second = hall.open_tables()
        for stacks in ([1000, 1000], [0, 3000]):
            with refused(first, errors.InvalidInput, "its 3000"):
                first.deal("P0", Script(stacks=stacks))
        hall.deal(first)
        hall.deal(second)
        assert first.hand.deal != second.hand.deal


class TestPlaces:
    PRIZES = {"buy_in": 250, "payouts": (50, 30, 20), **FLAT}  # noqa: RUF012

    def test_of_those_out_in_one_hand_the_larger_stack_finishes_higher(self):
        hall = Hall(field(4), **self.PRIZES)
        small, large = hall.knock_out(hall.table_of("P0"), 100, 200)
        assert hall.finishes() == {large: (3, 200), small: (4, 0)}

    def test_equal_stacks_share_the_better_place_and_split_the_prizes(self):
        hall = Hall(field(4), **self.PRIZES)
        last, *tied = hall.knock_out(hall.table_of("P0"), 50, 100, 100)
        assert list(hall.finishes().values()) == [(1, 500), (2, 250), (2, 250), (4, 0)]
        assert [event.name for event in told(hall, "player_eliminated")] in (
            [last, *tied],
            [last, *tied[::-1]],
        )
        assert hall.told[-1].type == "tournament_finished"

    def test_on_the_bubble_those_out_in_one_round_are_ranked_as_if_at_one_table(self):
        hall = Hall(field(6), table_size=3, payouts=(20,) * 5, **FLAT)
        first, second = hall.open_tables()
        assert hall.view().hand_for_hand
        hall.play_hand(first)
        assert (first.can_deal, second.can_deal) == (False, True)
        hall.play_hand(second)
        (larger,) = hall.knock_out(first, 200)
        assert hall.finishes() == {}
        (smaller,) = hall.knock_out(second, 100)
        assert hall.finishes() == {larger: (5, 120), smaller: (6, 0)}
        assert not hall.view().hand_for_hand

    def test_it_waits_a_minute_for_a_reentry_and_then_finishes_by_itself(self):
        hall = Hall("Ada", size=9, bots=8, late_levels=99, reentries=1)
        table = hall.table_of("Ada")
        while hall.view("Ada").you.place is None:
            hall.deal(table)
            while table.to_act:
                table.act("Ada", most(table.hand))
                hall.follow(table)
        hands = table.hands_dealt
        hall.wait(59)
        assert (table.hands_dealt, hall.view().status) == (hands, "running")
        hall.wait(1)
        assert hall.view().status == "finished"

    def test_a_cancelled_tournament_pays_nothing_and_closes_its_tables(self):
        hall = Hall(field(4), table_size=2)
        idle, playing = hall.open_tables()
        hall.deal(playing)
        hall.director.cancel("P0")
        assert (idle.closed_reason, playing.closing) == ("tournament_over", True)
        hall.fold_round(playing)
        assert (hall.open_tables(), hall.finishes()) == ([], {})
