"""What protects a cash table from a host, an absent player or endless work holds here too."""

import pytest

from holdem import Move, errors
from holdem.table.state import UNATTENDED_HANDS
from holdem.tournament.levels import Level
from tests.holdem.helpers import after, play, refused
from tests.holdem.tournament.in_memory import InMemoryTournament, field

ENDLESS = {"levels": (Level(1, 2),) * 100, "starting_stack": 10**9, "level_hands": 1000}


def waiting_for(name, names="Ada Ben", **options):
    """A hand in which it is this player's turn, since noon. Ada is the host."""
    game = InMemoryTournament(names, **options)
    table = game.table_of(name)
    game.deal(table)
    while table.to_act.name != name:
        play(table, f"{table.to_act.name} call")
    game.publish()
    return game, table


class TestRemoval:
    def test_the_host_can_not_take_a_pot_by_it(self):
        game, table = waiting_for("Ben")
        play(table, "Ben raise 1400, Ada raise 1500")
        game.publish()
        game.director.withdraw("Ada", "Ben", after(59))
        assert table.to_act.name == "Ben"
        play(table, "Ben call")
        assert len(table.hand.record.result.showdown) == 2

    def test_nor_before_the_players_turn_has_come(self):
        game, table = waiting_for("Ada")
        game.director.withdraw("Ada", "Ben", after(3600))
        play(table, "Ada raise 100")
        assert table.to_act.name == "Ben"

    def test_nor_blinds_since_a_rival_is_asked_until_they_let_a_turn_run_out(self):
        game = InMemoryTournament("Ada Ben")
        table = game.table_of("Ben")
        ben = table.seating.find("Ben")
        for _ in range(4):
            game.director.withdraw("Ada", "Ben", game.now)
            game.deal(table)
            if table.to_act is not ben:
                play(table, "Ada call")
            play(table, "Ben raise 100, Ada fold")
            game.follow(table)
        assert (ben.sitting_out, ben.stack) == (True, 1580)
        game.deal(table)
        if table.to_act is not ben:
            play(table, "Ada call")
        game.publish()
        table.tick(after(60))
        game.follow(table)
        assert (table.live_hand, table.auto_folds(ben)) == (None, True)

    def test_nor_a_computer_players_blinds(self):
        game = InMemoryTournament("Ada", size=2, bots=1, bot_styles=("loose_passive",))
        table = game.table_of("Ada")
        (bot,) = (seat for seat in table.seating.seats if seat.style)
        game.director.withdraw("Ada", bot.player_id, game.now)
        for _ in range(3):
            game.play_hand(table)
            assert not table.auto_folds(bot)

    def test_a_move_does_not_end_that(self):
        game = InMemoryTournament(field(4), table_size=3)
        own = game.table_of("P0")
        rival = next(each for each in game.open_tables() if each is not own).seating.seats[0].name
        game.director.withdraw("P0", rival, game.now)
        game.knock_out(own, 100)
        final = game.table_of(rival)
        assert len(final.seating.seats) == 3
        assert not final.auto_folds(final.seating.find(rival))

    def test_a_host_who_does_not_play_sits_them_out_from_the_next_hand_until_they_sit_in(self):
        game, table = waiting_for("Ben", "Ada Ben Cy", size=2, play=False)
        game.director.withdraw("Ada", "Ben", game.now)
        game.fold_round(table)
        ben = table.seating.find("Ben")
        assert (ben.sitting_out, ben.leaving) == (True, False)
        game.deal(table)
        if table.to_act:
            play(table, "Cy call")
        assert table.hand.record.seat_of("Ben").status == "folded"
        table.sit_out("Ben", ben.seat, False)
        assert not ben.sitting_out

    @pytest.mark.parametrize("turn_seconds", [None, 86_400])
    def test_the_hand_waits_a_minute_for_them_and_no_longer(self, turn_seconds):
        game, table = waiting_for("Ben", turn_seconds=turn_seconds)
        game.director.withdraw("Ada", "Ben", game.now)
        game.wait()
        assert table.timer.due == after(60)
        table.tick(after(60))
        assert table.hand.record.seat_of("Ben").status == "folded"

    def test_a_computer_player_finishes_its_hand_too(self):
        game, table = waiting_for("Ada", "Ada", size=2, bots=1, bot_styles=("loose_passive",))
        (bot,) = (seat for seat in table.seating.seats if seat.style)
        game.director.withdraw("Ada", bot.player_id, game.now)
        play(table, "Ada raise 60")
        assert table.to_act is bot

    @pytest.mark.parametrize(("absent", "seconds"), [("Ada", 60), ("Cy", 300)])
    def test_with_no_clock_any_entrant_may_remove_one_who_stalls(self, absent, seconds):
        game, table = waiting_for(absent, "Ada Ben Cy")
        with refused(table, errors.Forbidden):
            game.director.withdraw("Ben", absent, after(seconds - 1))
        with refused(table, errors.Forbidden):
            game.director.withdraw("A stranger", absent, after(seconds))
        game.director.withdraw("Ben", absent, after(seconds))
        assert table.hand.record.seat_of(absent).status == "folded"
        assert table.seating.find(absent).sitting_out

    def test_with_a_clock_that_is_left_to_the_clock(self):
        game, table = waiting_for("Ada", turn_seconds=600)
        with refused(table, errors.Forbidden):
            game.director.withdraw("Ben", "Ada", after(599))


class TestBans:
    def test_the_player_finishes_the_hand_and_never_comes_back_even_after_a_move(self):
        game = InMemoryTournament(field(4), table_size=3, late_levels=9, reentries=1)
        first, second = game.open_tables()
        if first.seating.find("P0"):
            first, second = second, first
        banned, invite = first.seating.seats[0].name, game.tournament.invite
        game.director.withdraw("P0", banned, game.now, ban=True)
        assert invite != game.view("P0").invite == first.invite == second.invite
        assert game.view(banned).invite is None
        game.knock_out(second, 100)
        final = game.table_of(banned)
        assert final is not first
        with refused(final, errors.Forbidden, "banned"):
            final.sit_out(banned, final.seating.find(banned).seat, False)
        with refused(final, errors.Forbidden, "banned"):
            final.say(banned, "Hello")
        with pytest.raises(errors.Forbidden, match="banned"):
            game.director.enter(banned, banned)

    @pytest.mark.parametrize(("who", "whom"), [("Ada", "Ada"), ("Ben", "Ben"), ("Ben", "Ada")])
    def test_only_the_host_bans_and_only_another(self, who, whom):
        with pytest.raises(errors.Forbidden):
            InMemoryTournament("Ada Ben").director.withdraw(who, whom, ban=True)


class TestWorkThatEnds:
    def test_with_nobody_there_levels_rise_every_ten_hands_whatever_was_asked(self):
        game = InMemoryTournament("Ada", size=3, bots=2, turn_seconds=30, **ENDLESS)
        game.director.withdraw("Ada", "Ada")
        assert game.view().level.hands_left == 10
        for _ in range(30):
            game.director.tick(game.now)
        assert (game.tournament.hands, game.view().level.number) == (30, 4)

    def test_and_so_they_do_while_the_only_person_waits_alone_at_a_table(self):
        games = (
            InMemoryTournament("Ada", size=3, bots=2, table_size=2, seed=n, **ENDLESS)
            for n in range(20)
        )
        game = next(game for game in games if len(game.table_of("Ada").seating.seats) == 1)
        for _ in range(30):
            game.director.tick(game.now)
        assert (game.tournament.hands, game.view().level.number) == (30, 4)

    def test_a_table_that_has_stopped_dealing_starts_again_for_a_latecomer(self):
        game = InMemoryTournament("Ada Ben", size=3, auto_deal_seconds=0, late_levels=99, **ENDLESS)
        game.director.start("Ada")
        for name in ("Ada", "Ben"):
            game.director.withdraw(name, name)
        table = game.table_of("Ada")
        for _ in range(2 * UNATTENDED_HANDS):
            table.tick(game.now)
            game.follow(table)
        assert (table.hands_dealt, table.timer.due) == (UNATTENDED_HANDS, None)
        game.director.enter("Cy", "Cy")
        game.publish()
        table.tick(game.now)
        assert table.to_act.name == "Cy"

    def test_it_finishes_by_itself_when_the_only_person_sits_out_at_the_table(self):
        game = InMemoryTournament("Ada", size=3, bots=2, turn_seconds=5)
        table = game.table_of("Ada")
        table.sit_out("Ada", table.seating.find("Ada").seat)
        game.follow(table)
        game.wait()
        assert game.view().status == "finished"

    def test_and_waits_again_as_soon_as_they_sit_in(self):
        game = InMemoryTournament("Ada", size=3, bots=2, turn_seconds=5)
        table = game.table_of("Ada")
        game.director.withdraw("Ada", "Ada")
        table.sit_out("Ada", table.seating.find("Ada").seat, False)
        game.follow(table)
        game.wait()
        assert table.hands_dealt == 0

    def test_a_pause_reaches_a_few_tables_at_a_time(self):
        game = InMemoryTournament("Ada", size=40, bots=39, table_size=2)
        game.director.pause("Ada", True, game.now)
        assert sum(table.paused for table in game.open_tables()) == 5
        assert game.table_of("Ada").paused
        game.wait()
        assert all(table.paused for table in game.open_tables())


class TestAccountsThatClose:
    @pytest.mark.parametrize("comes_back_by", ["readmission", "sitting in"])
    def test_it_plays_on_for_one_whose_ban_was_lifted(self, comes_back_by):
        game = InMemoryTournament("Ada Ben", size=3, bots=1)
        table = game.table_of("Ben")
        game.director.abandon("Ben")
        if comes_back_by == "readmission":
            game.director.readmit("Ben")
        else:
            table.sit_out("Ben", table.seating.find("Ben").seat, False)
            game.follow(table)
        game.director.abandon("Ada")
        assert (game.view().status, game.view().host_id, table.host_id) == ("running", "Ben", "Ben")
        assert table.settings.turn_seconds is None

    def test_a_host_who_does_not_play_is_succeeded(self):
        game = InMemoryTournament("Ada Ben Cy", size=2, play=False)
        table = game.table_of("Ben")
        game.deal(table)
        game.director.abandon("Ada")
        assert (game.view().status, game.view().host_id) == ("running", "Ben")
        table.act(table.to_act.player_id, Move("fold"))
