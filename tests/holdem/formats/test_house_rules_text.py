"""What the files say of house rules, and of players who leave."""

import re
import tomllib

import pytest

from holdem.formats import FORMATS, phh, pokerstars
from tests.holdem.formats.ledger_reader import final_stacks
from tests.holdem.formats.playing import house_hand, house_table, random_house_tables, seen_by

BOTH, SMALL = "both_blinds", "small_blind"
ALL_IN_BLIND = "big blind 10 and is all-in"
BIG_BLIND_ANTE = {"ante": 10, "ante_by": "big_blind"}


def fields(hand):
    [section] = tomllib.loads(phh.write(hand, "Attic", 6)).values()
    return section


def comments(hand):
    return " ".join(re.findall("^# (.*)", phh.write(hand, "Attic", 6), re.M))


def lines(hand, start="*** HOLE CARDS ***"):
    """The PokerStars text that follows a line."""
    return pokerstars.write(hand, "Attic", 6).rstrip().partition(f"{start}\n")[2].splitlines()


def posts(hand):
    return re.findall("^.+: posts .+", pokerstars.write(hand, "Attic", 6), re.M)


def chat(hand):
    return " ".join(re.findall('said, "(.*)"', pokerstars.write(hand, "Attic", 6)))


def forced_bets(hand):
    return tuple(fields(hand)[key] for key in ("antes", "blinds_or_straddles"))


class TestPosts:
    def test_a_walk_with_no_small_blind_leaves_no_pot(self):
        hand = house_hand([100, 0, 100, 100], "fold, fold")
        assert forced_bets(hand) == ([0, 0, 0], [10, 0, 0])
        assert posts(hand) == ["Cy: posts big blind 10"]
        assert lines(hand, "Ada: folds") == [
            "Uncalled bet (10) returned to Cy",
            "*** SUMMARY ***",
            "Total pot 0 | Rake 0",
            "Seat 1: Ada (button) folded before Flop (didn't bet)",
            "Seat 3: Cy (big blind) collected (0)",
            "Seat 4: Di folded before Flop (didn't bet)",
        ]

    def test_a_straddle_is_the_bet_that_a_raise_is_measured_from(self):
        hand = house_hand([100] * 4, "raise 50, fold, fold, fold", straddles=True)
        assert forced_bets(hand) == ([0] * 4, [5, 10, 20, 0])
        assert posts(hand)[-1] == "Di: posts straddle 20"
        assert "Ada: raises 30 to 50" in lines(hand)
        assert comments(hand) == chat(hand) == ""

    def test_both_missed_blinds_are_one_line_of_text_and_two_entries_of_phh(self):
        hand = house_hand([100] * 4, "raise 30, fold, fold, fold", missed={3: BOTH}, ante=1)
        assert forced_bets(hand) == ([1, 1, 6, 1], [5, 10, -10, 0])
        assert fields(hand)["ante_trimming_status"] is False
        assert "negative blind" in comments(hand)
        assert "added to its owner's ante" in comments(hand)
        assert posts(hand)[-2:] == ["Cy: posts big blind 10", "Di: posts small & big blinds 15"]
        assert chat(hand) == ""

    @pytest.mark.parametrize(
        ("stacks", "missed", "written"),
        [
            ([100, 100, 100, 100], SMALL, ["small blind 5"]),
            ([100, 100, 100, 15], BOTH, ["small & big blinds 15 and is all-in"]),
            ([100, 100, 100, 7], BOTH, ["big blind 7 and is all-in"]),
            ([100, 100, 100, 12], BOTH, ["big blind 10", "small blind 2 and is all-in"]),
            ([100, 100, 100, 3], SMALL, ["small blind 3 and is all-in"]),
            ([100, 0, 100, 100], SMALL, ["small blind 5"]),
        ],
    )
    def test_missed_blinds_are_written_as_blinds(self, stacks, missed, written):
        hand = house_hand(stacks, ", fold" * (3 if min(stacks) == 100 else 2), missed={3: missed})
        assert [line[10:] for line in posts(hand) if line.startswith("Di")] == written

    @pytest.mark.parametrize(
        ("stacks", "moves", "antes", "written"),
        [
            ([100] * 3, "fold, fold", [0, 10, 0], "the ante 10, small blind 5, big blind 10"),
            ([100, 100, 14], "call, fold", [0, 4, 0], f"the ante 4, small blind 5, {ALL_IN_BLIND}"),
            ([100, 100, 10], "call, fold", [0, 0, 0], f"small blind 5, {ALL_IN_BLIND}"),
            ([100, 100], "fold", [0, 10], "the ante 10, small blind 5, big blind 10"),
            ([100, 14], "call", [0, 4], f"the ante 4, small blind 5, {ALL_IN_BLIND}"),
        ],
    )
    def test_a_big_blind_ante_is_as_paid_and_before_the_blinds(self, stacks, moves, antes, written):
        hand = house_hand(stacks, moves, **BIG_BLIND_ANTE)
        assert (fields(hand)["antes"], fields(hand)["_big_blind_ante"]) == (antes, 10)
        assert ", ".join(line.partition("posts ")[2] for line in posts(hand)) == written
        assert comments(hand) == chat(hand) == ""

    def test_a_small_blind_under_the_big_blinds_ante_has_still_bet(self):
        hand = house_hand([100] * 3, "fold, fold", **BIG_BLIND_ANTE)
        assert "Seat 2: Bo (small blind) folded before Flop" in lines(hand)


class TestMucking:
    def table(self):
        return house_table([100] * 3, "call, call" + ", check" * 10, mucking=True)

    def test_a_hand_is_mucked_in_its_turn_and_stays_hidden(self):
        hand = seen_by(self.table(), None)
        assert fields(hand)["actions"][-3:] == ["p1 sm KsKd", "p2 sm", "p3 sm AsAd"]
        assert lines(hand, "*** SHOW DOWN ***")[:3] == [
            "Bo: shows [Ks Kd] (a pair of Kings)",
            "Cy: mucks hand",
            "Ada: shows [As Ad] (a pair of Aces)",
        ]
        assert lines(hand)[-1] == "Seat 3: Cy (big blind) mucked"

    def test_its_owner_sees_what_they_mucked(self):
        hand = seen_by(self.table(), "2")
        assert {"d dh p2 QsQd", "p2 sm"} <= {*fields(hand)["actions"]}
        assert lines(hand)[-1] == "Seat 3: Cy (big blind) mucked [Qs Qd]"

    def test_a_mucked_hand_that_is_shown_later_is_still_mucked(self):
        table = self.table()
        table.show("2")
        table.show("0")
        hand = seen_by(table, None)
        assert fields(hand)["actions"][-3:] == ["p2 sm", "p3 sm AsAd", "# p2 shows QsQd"]
        assert lines(hand, "Ada collected 30 from pot")[:2] == [
            "Cy: shows [Qs Qd]",
            "*** SUMMARY ***",
        ]


@pytest.mark.parametrize(
    ("player", "cards", "dealt", "told", "line"),
    [
        ("2", [], "d dh p2 QsQd", "p2 sm QsQd", "Cy: shows [Qs Qd]"),
        ("2", ["Qd"], "d dh p2 Qd??", "# p2 shows Qd", "Cy: shows [Qd]"),
        ("0", [], "d dh p3 AsAd", "# p3 shows AsAd", "Ada: shows [As Ad]"),
    ],
    ids=["the winner shows both", "the winner shows one", "a folded hand"],
)
def test_cards_shown_by_choice_come_after_the_pot_is_won(player, cards, dealt, told, line):
    table = house_table([100] * 3, "fold, fold")
    table.show(player, cards)
    hand = seen_by(table, None)
    assert dealt in fields(hand)["actions"]
    assert fields(hand)["actions"][-1] == told
    assert lines(hand, "Cy collected 10 from pot")[0] == line


class TestTwoBoards:
    def hand(self):
        moves = "call, call, check, bet 190, call, call"
        return house_hand([200, 200, 55], moves, run_it_twice=True, second_board="Qh Kh")

    def test_pokerstars_text_has_each_run_and_its_showdown(self):
        assert lines(self.hand(), "*** FLOP *** [2c 7d 9h]") == [
            "Bo: bets 190 and is all-in",
            "Cy: calls 45 and is all-in",
            "Ada: calls 190 and is all-in",
            "*** FIRST TURN *** [2c 7d 9h] [3s]",
            "*** FIRST RIVER *** [2c 7d 9h 3s] [4c]",
            "*** SECOND TURN *** [2c 7d 9h] [Qh]",
            "*** SECOND RIVER *** [2c 7d 9h Qh] [Kh]",
            "*** FIRST SHOW DOWN ***",
            "Bo: shows [Ks Kd] (a pair of Kings)",
            "Cy: shows [Qs Qd] (a pair of Queens)",
            "Ada: shows [As Ad] (a pair of Aces)",
            "Ada collected 145 from side pot",
            "Ada collected 83 from main pot",
            "*** SECOND SHOW DOWN ***",
            "Bo: shows [Ks Kd] (three of a kind, Kings)",
            "Cy: shows [Qs Qd] (three of a kind, Queens)",
            "Ada: shows [As Ad] (a pair of Aces)",
            "Bo collected 145 from side pot",
            "Bo collected 82 from main pot",
            "*** SUMMARY ***",
            "Total pot 455 Main pot 165. Side pot 290. | Rake 0",
            "Hand was run twice",
            "FIRST Board [2c 7d 9h 3s 4c]",
            "SECOND Board [2c 7d 9h Qh Kh]",
            "Seat 1: Ada (button) showed [As Ad] and won (228) with a pair of Aces, "
            "and lost with a pair of Aces",
            "Seat 2: Bo (small blind) showed [Ks Kd] and lost with a pair of Kings, "
            "and won (227) with three of a kind, Kings",
            "Seat 3: Cy (big blind) showed [Qs Qd] and lost with a pair of Queens, "
            "and lost with three of a kind, Queens",
        ]

    def test_from_before_the_flop_the_uncalled_bet_comes_first_and_there_are_two_flops(self):
        hand = house_hand([200, 50], "raise 200, call", run_it_twice=True, second_board="Qh Kh 2d")
        told = lines(hand, "Uncalled bet (150) returned to Ada")
        assert (told[0], told[3]) == (
            "*** FIRST FLOP *** [2c 7d 9h]",
            "*** SECOND FLOP *** [Qh Kh 2d]",
        )

    def test_phh_deals_the_first_and_has_the_second_in_a_field(self):
        section = fields(self.hand())
        assert section["actions"][-2:] == ["d db 3s", "d db 4c"]
        assert (section["_second_board"], section["winnings"]) == ("2c7d9hQhKh", [227, 0, 228])
        assert "run twice" in comments(self.hand())


class TestLeavers:
    def test_a_fold_out_of_turn_is_written_where_it_fell(self):
        hand = house_hand([100, 100], "leave 1")
        assert fields(hand)["actions"][-1] == "p1 f # out of turn"
        assert lines(hand)[1:3] == ["Bo: folds", "Uncalled bet (5) returned to Bo"]
        assert comments(hand) == chat(hand)
        assert "out of turn" in chat(hand)
        assert "forfeited" not in chat(hand)

    def test_what_two_of_them_matched_is_in_the_pot_of_the_one_who_stays(self):
        hand = house_hand([500] * 3, "raise 100, call, leave 0, leave 1")
        assert fields(hand)["winnings"] == [0, 210, 0]
        assert "Cy collected 210 from pot" in lines(hand)
        assert comments(hand) == chat(hand)
        assert "forfeited" in chat(hand)


@pytest.fixture(scope="module")
def tables():
    return list(random_house_tables(500, 5, mucking=True))


def test_the_chips_in_pokerstars_text_add_up_to_the_final_stacks(tables):
    for table in tables:
        hand = seen_by(table, None)
        text = pokerstars.write(hand, "Attic", 10)
        assert final_stacks(text) == {seat.name: seat.stack for seat in hand.seats}, text


@pytest.mark.parametrize("form", FORMATS)
def test_the_only_cards_written_are_the_boards_those_shown_and_the_viewers_own(tables, form):
    assert sum(bool(table.hand.record.result.mucked) for table in tables) >= 20
    for table in tables:
        record, dealt = table.hand.record, table.hand.deal.hole_cards
        public = {*record.board, *(record.second_board or ())}
        public.update(*(shown.cards for shown in record.result.showdown))
        public.update(*(seat.shown for seat in record.seats.values()))
        for viewer, own in [(None, ()), *((str(seat), cards) for seat, cards in dealt.items())]:
            text = FORMATS[form].write(seen_by(table, viewer), "x", 10)
            assert set(re.findall("[2-9TJQKA][cdhs](?![a-z])", text)) == public | set(own)
