"""A tournament's rules, one at a time."""

from datetime import timedelta

import pytest

from holdem import Move, Script, errors, view_table
from holdem.tournament import levels, payouts
from holdem.tournament.levels import Level
from holdem.tournament.settings import TournamentOptions
from tests.holdem.helpers import NOON, after, most, refused
from tests.holdem.tournament.in_memory import InMemoryTournament, field

FLAT = {"levels": (Level(10, 20),), "level_hands": 1000}


def told(game, kind):
    return [event for event in game.told if event.type == kind]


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
            InMemoryTournament("Ada", **{"size": 9} | options)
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
        settings = InMemoryTournament(field(4), **options).table_of("P0").settings
        assert (settings.turn_seconds, settings.auto_deal_seconds) == clocks

    def test_the_defaults_are_a_sit_and_go(self):
        options = TournamentOptions()
        assert (options.size, options.table_size, options.starting_stack) == (9, 9, 1500)


class TestEntering:
    def test_it_starts_when_full(self):
        game = InMemoryTournament("Ada", size=3, bots=1)
        assert game.view().status == "registering"
        game.director.enter("Ben", "Ben")
        assert (game.view().status, game.sizes()) == ("running", [3])
        with pytest.raises(errors.EntryClosed):
            game.director.enter("Cy", "Cy")

    def test_until_its_time_computer_players_give_way(self):
        game = InMemoryTournament("Ada Ben", size=2, bots=1, starts_at=after(60))
        assert [each.name for each in game.standings()] == ["Ada", "Ben"]
        with pytest.raises(errors.TournamentFull):
            game.director.enter("Cy", "Cy")
        game.wait(59)
        assert game.view().status == "registering"
        game.wait(1)
        assert game.view().status == "running"

    def test_with_one_entrant_at_its_time_it_is_cancelled(self):
        game = InMemoryTournament("Ada", size=9, starts_at=after(60))
        with pytest.raises(errors.NotEnoughPlayers):
            game.director.start("Ada")
        game.wait(60)
        assert game.view().status == "cancelled"

    def test_the_earliest_person_succeeds_a_host_and_with_none_it_is_cancelled(self):
        game = InMemoryTournament("Ada Ben Cy", size=9, bots=2)
        with pytest.raises(errors.Forbidden):
            game.director.withdraw("Ben", "Cy")
        game.director.withdraw("Ada", "Ada")
        game.director.withdraw("Ben", "Cy")
        assert (game.view().host_id, game.view().prize_pool) == ("Ben", 300)
        game.director.withdraw("Ben", "Ben")
        assert game.view().status == "cancelled"

    def test_a_latecomer_has_a_full_stack_at_a_new_table_if_need_be(self):
        game = InMemoryTournament(field(4), size=6, table_size=4, late_levels=1, level_hands=2)
        game.director.start("P0")
        table = game.table_of("P0")
        game.deal(table)
        game.director.enter("Late", "Late")
        assert (game.sizes(), game.view("Late").you.stack) == ([1, 4], 1500)
        game.fold_round(table)
        assert game.sizes() == [2, 3]
        game.play_hand(table)
        with pytest.raises(errors.EntryClosed):
            game.director.enter("Later", "Later")

    def test_a_player_who_reenters_has_only_their_last_place(self):
        game = InMemoryTournament(field(4), late_levels=9, reentries=1, **FLAT)
        table = game.table_of("P0")
        (first,) = game.knock_out(table, 100)
        assert (game.finishes(), game.view(first).you.can_reenter) == ({first: (4, 0)}, True)
        game.director.enter(first, first)
        assert (game.finishes(), game.view().entrants, game.view().prize_pool) == ({}, 4, 500)
        while first not in game.knock_out(table, 100):
            pass
        with pytest.raises(errors.Refusal):
            game.director.enter(first, first)

    def test_entry_closes_when_one_player_is_left(self):
        game = InMemoryTournament(field(2), late_levels=9, reentries=1)
        game.knock_out(game.table_of("P0"), 100)
        assert (game.view().status, game.view().entry_open) == ("finished", False)


class TestLevels:
    def test_by_the_hands_of_the_table_that_has_dealt_most_from_each_tables_next(self):
        game = InMemoryTournament(field(4), table_size=2, level_hands=2)
        quick, slow = game.open_tables()
        game.deal(slow)
        game.play_hand(quick)
        assert game.view().level.hands_left == 1
        game.play_hand(quick)
        seen = view_table(slow, None)
        assert (seen.hand.big_blind, seen.hand.level, seen.next_hand.big_blind) == (20, 1, 30)

    def test_by_time_which_stands_still_in_a_break(self):
        game = InMemoryTournament(field(2), level_seconds=100)
        game.wait(40)
        game.director.pause("P0", True, game.now)
        game.publish()
        with pytest.raises(errors.TablePaused):
            game.deal(game.table_of("P0"))
        with pytest.raises(errors.Forbidden):
            game.director.pause("P1", False, after(939))
        game.wait(900)
        game.director.pause("P1", False, game.now)
        game.publish()
        assert game.view().level.ends_at == after(1000)
        game.wait(60)
        assert view_table(game.table_of("P0"), None).next_hand.big_blind == 30


class TestAbsentPlayers:
    def test_they_post_and_fold_at_once(self):
        rules = {"levels": (Level(50, 100, 10),), "ante_by": "everyone", "starting_stack": 1000}
        game = InMemoryTournament(field(6), **rules)
        table = game.table_of("P5")
        game.director.withdraw("P5", "P5")
        for _ in range(6):
            game.deal(table)
            while seat := table.to_act:
                table.act(seat.player_id, Move(table.hand.legal_actions()[1].type))
            game.follow(table)
        assert game.view("P5").you.stack == 790

    def test_one_who_is_all_in_from_a_blind_stays_live(self):
        game = InMemoryTournament(field(2), **FLAT)
        table = game.table_of("P0")
        absent = table.seating.seats[0]
        table.sit_out(absent.player_id, absent.seat)
        stacks = [None] * 9
        for seat in table.seating.seats:
            stacks[seat.seat] = 5 if seat is absent else 2995
        game.deal(table, Script(stacks=stacks, button=absent.seat))
        assert len(table.hand.record.result.showdown) == 2

    def test_with_clocks_a_tournament_that_they_have_all_left_finishes_by_itself(self):
        for clocks, status in [({}, "running"), ({"level_seconds": 600}, "finished")]:
            game = InMemoryTournament("Ada", size=12, bots=11, **clocks)
            game.director.withdraw("Ada", "Ada")
            game.wait()
            assert game.view().status == status


class TestTables:
    def test_the_player_due_for_the_big_blind_moves_to_where_it_comes_soonest(self):
        game = InMemoryTournament(field(12), table_size=6, **FLAT)
        short, full = game.open_tables()
        game.play_hand(full)
        due = full.seating.at((full.hand.record.big_blind.seat + 1) % 6)
        game.knock_out(short, 100, 100)
        (moved,) = told(game, "player_moved")
        soonest = min((0, 1), key=lambda n: (n - short.hand.record.big_blind.seat - 1) % 6)
        assert (moved.player_id, moved.table_id, moved.seat) == (due.player_id, short.id, soonest)
        left = game.at_tables[full.id][-1]
        assert (left.reason, left.table_id, left.stack) == ("moved", short.id, due.stack)

    @pytest.mark.parametrize(("out", "waits"), [(2, False), (3, True)])
    def test_a_table_that_is_three_short_waits_for_them(self, out, waits):
        game = InMemoryTournament(field(12), table_size=6, **FLAT)
        short, full = game.open_tables()
        game.deal(full)
        game.knock_out(short, *[100] * out)
        assert (view_table(short, None).waiting, short.can_deal) == (waits, not waits)
        if waits:
            with refused(short, errors.TableWaiting):
                short.deal("P0")
        game.fold_round(full)
        assert short.can_deal
        assert game.sizes() == [5 - waits, 5]

    def test_a_table_is_broken_when_the_field_fits_at_one_fewer(self):
        game = InMemoryTournament(field(9), table_size=4, **FLAT)
        table = game.open_tables()[0]
        game.knock_out(table, 100)
        assert (table.closed_reason, game.sizes()) == ("broken", [4, 4])

    def test_the_final_table_is_drawn_afresh_once_every_hand_has_ended(self):
        game = InMemoryTournament(field(7), table_size=6, **FLAT)
        first, second = game.open_tables()
        game.deal(second)
        game.knock_out(first, 100)
        assert not first.can_deal
        game.fold_round(second)
        (final,) = game.open_tables()
        assert (final.id not in (first.id, second.id), game.sizes(), final.can_deal) == (
            True,
            [6],
            True,
        )

    def test_tables_of_computer_players_keep_pace(self):
        game = InMemoryTournament(
            "Ada", size=27, bots=26, starting_stack=10**6, structure="fixed_limit", **FLAT
        )
        own = game.table_of("Ada")
        for hands in range(3):
            game.wait()
            assert [table.hands_dealt for table in game.open_tables()] == [hands] * 3
            game.play_hand(own)

    def test_a_lone_player_holds_nobody_up_and_is_seated_next(self):
        game = next(
            game
            for seed in range(20)
            if len(
                (game := InMemoryTournament("Ada", size=3, bots=2, table_size=2, seed=seed))
                .table_of("Ada")
                .seating.seats
            )
            == 1
        )
        game.wait()
        assert (game.view().remaining, game.table_of("Ada").can_deal) == (2, True)

    def test_in_a_sandbox_each_has_its_own_cards_and_a_script_keeps_its_chips(self):
        game = InMemoryTournament(field(4), table_size=2)
        first, second = game.open_tables()
        for stacks in ([1000, 1000], [0, 3000]):
            with refused(first, errors.InvalidInput, "its 3000"):
                first.deal("P0", Script(stacks=stacks))
        game.deal(first)
        game.deal(second)
        assert first.hand.deal != second.hand.deal


class TestPlaces:
    PRIZES = {"buy_in": 250, "payouts": (50, 30, 20), **FLAT}  # noqa: RUF012

    def test_of_those_out_in_one_hand_the_larger_stack_finishes_higher(self):
        game = InMemoryTournament(field(4), **self.PRIZES)
        small, large = game.knock_out(game.table_of("P0"), 100, 200)
        assert game.finishes() == {large: (3, 200), small: (4, 0)}

    def test_equal_stacks_share_the_better_place_and_split_the_prizes(self):
        game = InMemoryTournament(field(4), **self.PRIZES)
        last, *tied = game.knock_out(game.table_of("P0"), 50, 100, 100)
        assert list(game.finishes().values()) == [(1, 500), (2, 250), (2, 250), (4, 0)]
        assert [event.name for event in told(game, "player_eliminated")] in (
            [last, *tied],
            [last, *tied[::-1]],
        )
        assert game.told[-1].type == "tournament_finished"

    def test_on_the_bubble_those_out_in_one_round_are_ranked_as_if_at_one_table(self):
        game = InMemoryTournament(field(6), table_size=3, payouts=(20,) * 5, **FLAT)
        first, second = game.open_tables()
        assert game.view().hand_for_hand
        game.play_hand(first)
        assert (first.can_deal, second.can_deal) == (False, True)
        game.play_hand(second)
        (larger,) = game.knock_out(first, 200)
        assert game.finishes() == {}
        (smaller,) = game.knock_out(second, 100)
        assert game.finishes() == {larger: (5, 120), smaller: (6, 0)}
        assert not game.view().hand_for_hand

    def test_it_waits_a_minute_for_a_reentry_and_then_finishes_by_itself(self):
        game = InMemoryTournament("Ada", size=9, bots=8, late_levels=99, reentries=1)
        table = game.table_of("Ada")
        while game.view("Ada").you.place is None:
            game.deal(table)
            while table.to_act:
                table.act("Ada", most(table.hand))
                game.follow(table)
        hands = table.hands_dealt
        game.wait(59)
        assert (table.hands_dealt, game.view().status) == (hands, "running")
        game.wait(1)
        assert game.view().status == "finished"

    def test_a_cancelled_tournament_pays_nothing_and_closes_its_tables(self):
        game = InMemoryTournament(field(4), table_size=2)
        idle, playing = game.open_tables()
        game.deal(playing)
        game.director.cancel("P0")
        assert (idle.closed_reason, playing.closing) == ("tournament_over", True)
        game.fold_round(playing)
        assert (game.open_tables(), game.finishes()) == ([], {})
