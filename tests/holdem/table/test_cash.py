"""Coming, going and running out of chips."""

import pytest

from holdem import Move, Options, Table, errors, view_table
from holdem.hand.actions import AmountOutOfRange, IllegalAction
from tests.holdem.kit import (
    all_in,
    fold_round,
    most,
    news,
    play,
    refused,
    rigged,
    stacks,
    table_of,
)


def dealt_in(table):
    return [seat.name for seat in table.hand.record.seats.values()]


def seat_changes(table):
    return [(event.player_id, event.reason) for event in news(table, "seat_changed")]


def lose_everything(table):
    """With no script to fix the cards, Ada folds until the blinds have had her last chip."""
    while stacks(table)["Ada"]:
        table.deal("Ada")
        while seat := table.to_act:
            if seat.kind == "bot":
                table.act(seat.player_id, most(table.hand))
            else:
                table.act("Ada", Move("fold"))


class TestJoining:
    def test_a_person_takes_the_seat_asked_for_or_else_the_lowest_free_one(self):
        table = table_of("Ada")
        table.join("Ben", "Ben", seat=2)
        table.join("Cy", "Cy")
        assert [seat.name for seat in table.seating.by_number.values()] == ["Ada", "Cy", "Ben"]

    def test_seat_0_may_be_asked_for_like_any_other(self):
        table = table_of("Ada Ben")
        table.leave("Ada", 0)
        table.join("Cy", "Cy", seat=0)
        assert view_table(table, "Cy").you.seat == 0

    def test_the_table_is_told_whether_a_person_or_a_computer_player_has_sat_down(self):
        table = Table.open("Ada", "Ada", Options(bot_styles=("loose_passive",)))
        assert [(event.kind, event.label) for event in news(table, "player_joined")] == [
            ("human", None),
            ("bot", "Loose passive"),
        ]

    def test_someone_who_joins_during_a_hand_is_dealt_into_the_next(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        table.join("Cy", "Cy")
        fold_round(table)
        assert dealt_in(table) == ["Ada", "Ben"]
        table.deal("Cy")
        assert dealt_in(table) == ["Ada", "Ben", "Cy"]

    @pytest.mark.parametrize(
        ("name", "seat", "refusal"),
        [
            ("Ben", None, errors.AlreadySeated),
            ("Cy", 1, errors.SeatTaken),
            ("Cy", 3, errors.SeatTaken),
            ("Cy", 4, errors.InvalidInput),
            ("Cy", -1, errors.InvalidInput),
        ],
    )
    def test_a_seat_that_cannot_be_had_is_refused(self, name, seat, refusal):
        table = table_of("Ada Ben", size=4, bots=1)
        with refused(table, refusal):
            table.join(name, name, seat)

    def test_at_a_full_private_table_a_computer_player_gives_way_between_hands(self):
        table = table_of("Ada", size=3, bots=2)
        table.deal("Ada")
        with refused(table, errors.TableFull):
            table.join("Ben", "Ben")
        fold_round(table)
        table.join("Ben", "Ben", seat=2)
        left, joined = news(table, "player_left", "player_joined")
        assert (left.seat, left.reason, joined.seat, joined.stack) == (2, "gave_way", 2, 1000)

    def test_at_a_public_table_no_computer_player_gives_way(self):
        table = table_of("Ada", size=2, bots=1, visibility="public")
        with refused(table, errors.TableFull):
            table.join("Ben", "Ben")


class TestSittingOut:
    def test_someone_who_sits_out_keeps_seat_and_chips_and_is_not_dealt_in(self):
        table = table_of("Ada Ben Cy")
        table.sit_out("Cy", 2)
        table.deal("Ada")
        assert (dealt_in(table), stacks(table)["Cy"]) == (["Ada", "Ben"], 1000)
        table.sit_out("Cy", 2, False)
        fold_round(table)
        table.deal("Ada")
        assert "Cy" in dealt_in(table)

    def test_the_table_is_told_once_of_sitting_out_and_once_of_sitting_in(self):
        table = table_of("Ada Ben")
        for sitting_out in (True, True, False, False):
            table.sit_out("Ben", 1, sitting_out)
        assert seat_changes(table) == [("Ben", "sat_out"), ("Ben", "sat_in")]

    def test_sitting_out_during_a_hand_leaves_that_hand_to_be_played(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        table.sit_out("Ada", 0)
        assert table.to_act.name == "Ada"

    @pytest.mark.parametrize("bots", [0, 1, 3])
    def test_a_deal_needs_two_players_and_one_of_them_a_person(self, bots):
        table = table_of("Ada", bots=bots)
        table.sit_out("Ada", 0, sitting_out=bots > 0)
        assert not table.can_deal
        with refused(table, errors.NotEnoughPlayers):
            table.deal("Ada")

    def test_only_the_host_may_sit_another_out_and_only_a_bot_back_in(self):
        table = table_of("Ada Ben", bots=1)
        with refused(table, errors.Forbidden):
            table.sit_out("Ben", 0)
        for seat in (1, 5):
            table.sit_out("Ada", seat)
        table.sit_out("Ada", 5, False)
        with refused(table, errors.Forbidden):
            table.sit_out("Ada", 1, False)
        assert [seat.sitting_out for seat in table.seating.seats] == [False, False, True]


class TestLeaving:
    def test_a_leaver_folds_when_the_turn_comes_and_frees_the_seat_after_the_hand(self):
        table = table_of("Ada Ben Cy")
        table.deal("Ada")
        table.leave("Ben", 1)
        assert table.hand.record.seats[1].status == "active"
        play(table, "Ada call")
        assert (table.hand.record.seats[1].status, table.to_act.name) == ("folded", "Cy")
        with refused(table, errors.SeatTaken):
            table.join("Di", "Di", seat=1)
        fold_round(table)
        (left,) = news(table, "player_left")
        assert (left.player_id, left.reason, left.stack) == ("Ben", "left", 995)

    def test_the_table_is_told_once_that_a_player_is_leaving(self):
        table = table_of("Ada Ben Cy")
        table.deal("Ada")
        table.leave("Cy", 2)
        assert seat_changes(table) == [("Cy", "leaving")]
        table.leave("Cy", 2)
        assert seat_changes(table) == []

    def test_removing_a_player_who_has_already_left_does_not_make_the_hand_wait_for_them(self):
        table = table_of("Ada Ben Cy")
        table.deal("Ada")
        table.leave("Ben", 1)
        table.leave("Ada", 1)
        play(table, "Ada call")
        assert table.to_act.name == "Cy"

    def test_leaving_on_ones_turn_folds_at_once(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        table.leave("Ada", 0)
        assert stacks(table) == {"Ben": 1005}

    def test_an_all_in_hand_stays_live_and_its_winnings_wait_for_its_owner(self):
        table = table_of("Ada Ben")
        table.deal("Ada", rigged(table, stacks=[100, 300]))
        play(table, "Ada raise 100")
        table.leave("Ada", 0)
        play(table, "Ben call")
        table.join("Ada", "Ada")
        assert stacks(table) == {"Ada": 200, "Ben": 200}

    def test_leaving_and_coming_back_makes_no_chips(self):
        table = table_of("Ada Ben")
        table.deal("Ada", rigged(table))
        all_in(table)
        table.leave("Ben", 1)
        table.join("Ben", "Ben", seat=3)
        assert stacks(table) == {"Ada": 2000, "Ben": 0}

    def test_someone_who_is_not_in_the_hand_leaves_at_once(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        table.join("Cy", "Cy")
        table.leave("Cy", 2)
        assert "Cy" not in stacks(table)

    def test_a_leaver_may_not_take_a_second_seat_while_the_hand_holds_the_first(self):
        table = table_of("Ada Ben Cy")
        table.deal("Ada")
        table.leave("Cy", 2)
        with refused(table, errors.AlreadySeated, "until this hand is over"):
            table.join("Cy", "Cy")


class TestTheHost:
    def test_whoever_has_sat_longest_follows_as_host(self):
        table = table_of("Ada")
        table.join("Ben", "Ben", seat=4)
        table.join("Cy", "Cy", seat=1)
        table.leave("Ada", 0)
        assert [event.host_id for event in news(table, "host_changed")] == ["Ben"]
        table.join("Ada", "Ada")
        assert table.host_id == "Ben"

    def test_a_host_who_leaves_during_a_hand_hands_over_at_once_to_someone_who_stays(self):
        table = table_of("Ada Ben Cy Di")
        table.deal("Ada")
        table.leave("Ben", 1)
        table.leave("Ada", 0)
        assert table.host_id == "Cy"

    def test_a_newcomer_is_the_host_at_once_if_everyone_else_is_leaving(self):
        table = table_of("Ada", bots=2)
        table.deal("Ada")
        table.leave("Ada", 0)
        table.join("Ben", "Ben")
        assert table.host_id == "Ben"

    def test_the_host_removes_people_and_computer_players_between_hands(self):
        table = table_of("Ada Ben", bots=1)
        table.leave("Ada", 1)
        table.leave("Ada", 5)
        assert [event.reason for event in news(table, "player_left")] == ["removed"] * 2

    def test_a_removed_player_plays_the_hand_out_first(self):
        table = table_of("Ada Ben")
        table.deal("Ada", rigged(table))
        table.leave("Ada", 1)
        play(table, "Ada call, Ben raise 50, Ada fold")
        (left,) = news(table, "player_left")
        assert (left.reason, left.stack) == ("removed", 1010)

    def test_a_host_who_has_gone_removes_nobody_even_if_there_is_no_successor(self):
        table = table_of("Ada Ben", bots=2)
        table.sit_out("Ada", 0)
        table.deal("Ada")
        table.leave("Ada", 1)
        table.leave("Ada", 0)
        with refused(table, errors.Forbidden):
            table.leave("Ada", 5)

    @pytest.mark.parametrize("remover", ["Ben", "a stranger"])
    def test_nobody_else_removes_a_player(self, remover):
        table = table_of("Ada Ben Cy")
        with refused(table, errors.Forbidden):
            table.leave(remover, 2)


class TestRunningOutOfChips:
    def test_a_broke_computer_player_is_replaced_at_the_next_deal_by_someone_different(self):
        table = table_of("Ada", size=2, bots=1, seed=0)
        table.deal("Ada", rigged(table))
        for _ in range(30):
            broke = table.seating.at(1)
            all_in(table)
            assert table.seating.at(1) is broke
            table.deal("Ada", rigged(table))
            new = table.hand.record.seats[1]
            assert new.starting_stack == 1000
            assert new.player_id != broke.player_id
            assert new.name != broke.name
            assert new.style != broke.style

    def test_a_person_with_no_chips_keeps_the_seat_and_is_not_dealt_in(self):
        table = table_of("Ada Ben Cy")
        table.deal("Ada", rigged(table, stacks=[100, 200, 50]))
        all_in(table)
        table.deal("Cy")
        assert (dealt_in(table), stacks(table)["Cy"]) == (["Ada", "Ben"], 0)


class TestClosing:
    @pytest.mark.parametrize(
        ("options", "reason"),
        [({}, "out_of_chips"), ({"rebuys": True}, None), ({"sandbox": True}, None)],
    )
    def test_a_table_closes_when_no_person_has_chips_or_a_way_to_more(self, options, reason):
        table = table_of("Ada", bots=1, starting_stack=15, **{"sandbox": False} | options)
        lose_everything(table)
        assert table.closed_reason == reason

    def test_it_closes_when_the_last_person_with_chips_leaves(self):
        table = table_of("Ada Ben", bots=1, starting_stack=15, sandbox=False)
        table.sit_out("Ben", 1)
        lose_everything(table)
        assert table.closed_reason is None
        table.leave("Ben", 1)
        assert table.closed_reason == "out_of_chips"

    def test_the_last_person_to_leave_closes_it_once_the_hand_is_over(self):
        table = table_of("Ada", bots=2)
        table.deal("Ada")
        table.leave("Ada", 0)
        assert table.closed_reason is None
        fold_round(table)
        assert [event.reason for event in news(table, "table_closed")] == ["everyone_left"]

    def test_it_stays_open_while_the_only_persons_chips_are_all_in_the_pot(self):
        table = table_of("Ada", bots=2, sandbox=False)
        table.deal("Ada")
        play(table, "Ada raise 1000")
        table.leave("Ada", 5)
        assert (stacks(table)["Ada"], table.closed_reason) == (0, None)

    def test_nobody_sits_down_at_a_closed_table_or_closes_it_again(self):
        table = table_of("Ada")
        table.close("Ada")
        with refused(table, errors.TableClosed):
            table.join("Ben", "Ben")
        with refused(table, errors.TableClosed):
            table.close("Ada")

    def test_only_the_host_closes_it_and_only_between_hands(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        with refused(table, errors.HandInProgress):
            table.close("Ada")
        fold_round(table)
        with refused(table, errors.Forbidden):
            table.close("Ben")
        table.close("Ada")
        view = view_table(table, "Ben")
        assert (view.status, view.closed_reason, view.next_hand) == ("closed", "host", None)
        assert view.hand.status == "complete"


class TestRebuys:
    def test_a_rebuy_tops_up_to_the_starting_stack(self):
        table = table_of("Ada Ben", rebuys=True)
        table.deal("Ada")
        play(table, "Ada fold")
        table.rebuy("Ada", 0)
        assert stacks(table) == {"Ada": 1000, "Ben": 1005}
        for name, seat in [("Ada", 0), ("Ben", 1)]:
            with refused(table, errors.RebuyNotAllowed, "nothing to top up"):
                table.rebuy(name, seat)

    def test_during_a_hand_it_waits_for_the_end_and_takes_nothing_from_a_winner(self):
        table = table_of("Ada Ben", rebuys=True)
        table.deal("Ada", rigged(table))
        table.rebuy("Ada", 0)
        table.rebuy("Ben", 1)
        assert stacks(table) == {"Ada": 995, "Ben": 990}
        all_in(table)
        assert stacks(table) == {"Ada": 2000, "Ben": 1000}

    def test_during_a_hand_even_a_full_stack_may_ask_for_one(self):
        table = table_of("Ada Ben Cy", rebuys=True)
        table.deal("Ada")
        table.rebuy("Ada", 0)
        assert [seat.rebuy_pending for seat in view_table(table, None).seats] == [
            True,
            False,
            False,
        ]

    def test_one_that_waits_is_announced_once_and_serves_for_one_hand(self):
        table = table_of("Ada Ben", rebuys=True)
        table.deal("Ada")
        table.rebuy("Ada", 0)
        table.rebuy("Ada", 0)
        assert seat_changes(table) == [("Ada", "rebuy_pending")]
        play(table, "Ada fold")
        assert seat_changes(table) == [("Ada", "rebuy")]
        table.deal("Ada")
        play(table, "Ben raise 20, Ada fold")
        assert stacks(table)["Ada"] == 990

    def test_a_player_who_is_leaving_may_not_rebuy(self):
        table = table_of("Ada Ben Cy", rebuys=True)
        table.deal("Ada")
        table.leave("Cy", 2)
        with refused(table, errors.RebuyNotAllowed, "leaving"):
            table.rebuy("Cy", 2)

    def test_leaving_cancels_a_rebuy_that_was_waiting(self):
        table = table_of("Ada Ben", rebuys=True)
        table.deal("Ada")
        table.rebuy("Ada", 0)
        table.leave("Ada", 0)
        table.join("Ada", "Ada")
        assert stacks(table)["Ada"] == 995

    def test_a_table_without_rebuys_refuses_them(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        with refused(table, errors.RebuyNotAllowed, "without `rebuys`"):
            table.rebuy("Ada", 0)


class TestFindingAHand:
    def test_nobody_acts_before_the_first_deal(self):
        table = table_of("Ada Ben")
        with refused(table, errors.NotFound):
            play(table, "Ada check")

    def test_there_is_no_hand_0(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        with refused(table, errors.NotFound):
            table.act("Ada", Move("fold"), number=0)

    def test_nobody_acts_between_hands(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        fold_round(table)
        with refused(table, errors.HandComplete):
            play(table, "Ben check")


class TestWhichRefusalWins:
    """Each request has several faults."""

    @pytest.mark.parametrize(
        ("closed", "name", "move", "number", "turn", "refusal"),
        [
            (True, "a stranger", Move("bet", 1), 3, 9, errors.NotFound),
            (True, "a stranger", Move("bet", 1), 1, 9, errors.Forbidden),
            (True, "Ada", Move("bet", 1), 1, 9, errors.TableClosed),
            (False, "Ada", Move("bet", 1), 1, 0, errors.StaleTurn),
            (False, "Ada", Move("bet", 1), 2, 9, errors.StaleTurn),
            (False, "Ada", Move("bet", 1), 1, None, errors.HandComplete),
            (False, "Ada", Move("bet", 1), 2, 0, errors.NotYourTurn),
            (False, "Ben", Move("bet", 1), 2, 0, IllegalAction),
            (False, "Ben", Move("raise", 1), 2, 0, AmountOutOfRange),
        ],
    )
    def test_when_acting(self, closed, name, move, number, turn, refusal):
        with refused(table := self.in_its_second_hand(closed), refusal):
            table.act(name, move, number, turn)

    @pytest.mark.parametrize(
        ("closed", "name", "number", "refusal"),
        [
            (True, "a stranger", 2, errors.Forbidden),
            (True, "Ada", 2, errors.TableClosed),
            (False, "Ada", 2, errors.StaleTurn),
            (False, "Ada", 3, errors.HandInProgress),
        ],
    )
    def test_when_dealing(self, closed, name, number, refusal):
        with refused(table := self.in_its_second_hand(closed), refusal):
            table.deal(name, number=number)

    @pytest.mark.parametrize("command", ["leave", "sit_out", "rebuy"])
    @pytest.mark.parametrize(
        ("seat", "refusal"), [(2, errors.NotFound), (0, errors.Forbidden), (1, errors.TableClosed)]
    )
    def test_at_a_seat(self, command, seat, refusal):
        with refused(table := self.in_its_second_hand(closed=True), refusal):
            getattr(table, command)("Ben", seat)

    def in_its_second_hand(self, closed):
        table = table_of("Ada Ben")
        table.deal("Ada")
        fold_round(table)
        table.deal("Ada")
        if closed:
            fold_round(table)
            table.close("Ada")
        return table
