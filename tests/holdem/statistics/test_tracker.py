from collections import Counter
from random import Random

import pytest
from msgspec.structs import asdict

from holdem import Move, Script
from holdem.hand.view import view_hand
from holdem.statistics.totals import Statistics, StatsGroup, merged, selected
from holdem.statistics.tracker import track
from tests.holdem.helpers import all_in, fold_round, play, position, rigged, table_of


def tracked(hand):
    """The rest of the hand is checked or called down."""
    while hand.to_act is not None:
        hand.act(Move(hand.legal_actions()[1].type))
    return list(track(view_hand(hand, None)).values())


def rates(name, diagram):
    return [getattr(each, name) for each in tracked(position(diagram))]


FOUR = "stacks 1000* 1000 1000 1000\n"


@pytest.mark.parametrize(
    ("preflop", "expected"),
    [
        ("3 call, 0 call, 1 call, 2 check", [None, None, None, None]),
        ("3 raise 30, 0 call, 1 raise 90, 2 raise 200", [0, 1, None, None]),
        ("3 call, 0 raise 30, 1 fold, 2 call, 3 raise 90", [None, 0, 0, 1]),
    ],
)
def test_a_three_bet_raises_the_first_raise(preflop, expected):
    assert rates("three_bet", f"{FOUR} preflop {preflop}") == expected


FIVE = "stacks 1000* 1000 1000 1000 1000\n"
_ = None


@pytest.mark.parametrize(
    ("preflop", "steals", "folds"),
    [
        ("3 fold, 4 fold, 0 raise 30, 1 fold, 2 call", [1, _, _, _, 0], [_, 1, 0, _, _]),
        ("3 fold, 4 raise 30, 0 fold, 1 call, 2 fold", [_, _, _, _, 1], [_, 0, _, _, _]),
        ("3 fold, 4 raise 30, 0 call, 1 fold, 2 fold", [_, _, _, _, 1], [_] * 5),
        ("3 fold, 4 fold, 0 fold, 1 raise 30, 2 fold", [0, 1, _, _, 0], [_, _, 1, _, _]),
        ("3 fold, 4 call, 0 raise 40, 1 fold, 2 fold", [_, _, _, _, 0], [_] * 5),
        ("3 raise 30, 4 fold, 0 fold, 1 fold, 2 fold", [_] * 5, [_] * 5),
    ],
)
def test_a_steal_opens_the_pot_with_a_raise_from_a_late_seat(preflop, steals, folds):
    assert rates("steal", f"{FIVE} preflop {preflop}") == steals
    assert rates("fold_to_steal", f"{FIVE} preflop {preflop}") == folds


@pytest.mark.parametrize(
    ("preflop", "four_bets", "folds"),
    [
        ("3 raise 30, 0 raise 90, 1 fold, 2 fold, 3 fold", [_, 0, 0, 0], [_, _, _, 1]),
        ("3 raise 30, 0 raise 90, 1 fold, 2 fold, 3 raise 200", [_, 0, 0, 1], [_, _, _, 0]),
        ("3 raise 30, 0 raise 90, 1 raise 200, 2 fold, 3 fold", [_, 1, _, _], [_] * 4),
        ("3 raise 30, 0 raise 1000, 1 fold, 2 fold, 3 call", [_] * 4, [_, _, _, 0]),
    ],
)
def test_a_three_bet_is_met_by_a_four_bet_or_by_the_openers_fold(preflop, four_bets, folds):
    assert rates("four_bet", f"{FOUR} preflop {preflop}") == four_bets
    assert rates("fold_to_three_bet", f"{FOUR} preflop {preflop}") == folds


def test_each_street_where_a_check_meets_a_bet_is_one_chance_to_check_raise():
    hand = position(
        """
        stacks   1000* 1000 1000 1000
        preflop  3 call, 0 call, 1 call, 2 check
        flop     1 check, 2 check, 3 bet 20, 0 fold, 1 call, 2 raise 60, 3 call, 1 call
        turn     1 check, 2 bet 50, 3 fold, 1 raise 150
        """
    )
    counted = [(each.check_raises, each.check_raise_chances) for each in tracked(hand)]
    assert counted == [(0, 0), (1, 2), (1, 1), (0, 0)]


@pytest.mark.parametrize(
    ("flop", "bets", "folds"),
    [
        ("1 check, 2 check, 3 bet 50, 0 call, 1 fold, 2 fold", 1, [0, 1, 1, None]),
        ("1 check, 2 check, 3 bet 50, 0 raise 150, 1 fold", 1, [0, None, None, None]),
        ("1 check, 2 check, 3 check, 0 bet 50, 1 fold", 0, [None] * 4),
        ("1 bet 50, 2 fold, 3 raise 150, 0 fold", None, [None] * 4),
    ],
)
def test_a_continuation_bet_is_the_raisers_and_the_flops_first(flop, bets, folds):
    diagram = f"{FOUR} preflop 3 raise 30, 0 call, 1 call, 2 call\n flop {flop}"
    assert rates("continuation_bet", diagram) == [None, None, None, bets]
    assert rates("fold_to_continuation_bet", diagram) == folds


def test_a_raiser_who_is_all_in_has_no_continuation_bet_and_still_sees_the_showdown():
    diagram = """
        stacks   30* 1000 1000 1000
        preflop  3 fold, 0 raise 30, 1 call, 2 call
        flop     1 bet 50, 2 call
    """
    assert rates("continuation_bet", diagram) == [None] * 4
    assert rates("went_to_showdown", diagram) == [1, 1, 1, None]
    assert rates("won_at_showdown", diagram) == [1, 1, 0, None]  # the side pot is a win too
    assert rates("all_ins", diagram) == [0] * 4  # the others bet on to the river


def test_a_walk_is_a_hand_with_no_decision():
    _, big_blind = tracked(position("stacks 1000* 1000\n preflop 0 fold"))
    assert big_blind == Statistics(
        hands=1, hands_counted=1, net=5, unasked=1, big_blinds=0.5, big_blinds_squared=0.25
    )


def test_a_straddle_is_no_raise():
    table = table_of("Ada Ben Cy Di", straddles=True)
    table.choose("Di", 3, straddle=True)
    table.deal("Ada", Script(button=0))
    play(table, "Ada raise 60, Ben fold, Cy fold, Di raise 180, Ada fold")
    assert [each.three_bet for each in tracked(table.hand)] == [None, 0, 0, 1]
    assert tracked(table.hand)[0].bb_per_100 == -600


def test_aces_against_kings_before_the_flop_are_worth_their_published_equity():
    diagram = """
        stacks   5000* 5000
        cards    AsAh  KdKc
        board    Ks 7d 9h 3s 4c
        preflop  0 raise 5000, 1 call
    """
    assert rates("net", diagram) == [-5000, 5000]
    assert rates("expected_net", diagram) == pytest.approx([3126, -3126], abs=0.5)  # 81.26%


@pytest.mark.parametrize("folded", ["KhKc", "5h6h"])
def test_each_pot_is_shared_among_its_own_players_and_folded_cards_change_nothing(folded):
    diagram = f"""
        stacks   220* 1000 1000 1000
        cards    AsAd KsKd QsQd {folded}
        preflop  3 fold, 0 call, 1 call, 2 check
        flop     1 check, 2 check, 0 check
        turn     1 bet 990, 2 call, 0 call
    """
    main, side = 660 / 42, 1560 / 42  # for each card that may come. Kings and queens have two outs.
    expected = [38 * main - 220, 2 * main + 40 * side - 1000, 2 * main + 2 * side - 1000, 0]
    assert rates("expected_net", diagram) == pytest.approx(expected, abs=0.01)


def test_running_it_twice_leaves_the_expected_net_as_it_was():
    def expected(twice):
        table = table_of("Ada Ben", run_it_twice=True)
        for seat, name in enumerate(("Ada", "Ben")):
            table.choose(name, seat, run_it_twice=twice)
        table.deal("Ada", rigged(table, button=0))
        play(table, "Ada call, Ben check")
        all_in(table)
        assert bool(table.hand.record.second_board) == twice
        return [each.expected_net for each in tracked(table.hand)]

    assert expected(twice=True) == expected(twice=False)


@pytest.mark.parametrize("structure", ["no_limit", "pot_limit", "fixed_limit"])
def test_the_chances_to_three_bet_are_the_turns_at_which_the_dealer_offered_one(
    structure, monkeypatch
):
    """With stacks so short that it often does not."""
    monkeypatch.setattr("holdem.statistics.tracker.expected_winnings", lambda *_: {})  # for speed
    random, seen = Random(1), Counter()
    table = table_of("A B C D", structure=structure, ante=2, straddles=True, seed=1)
    for _ in range(700):
        for seat, name in enumerate("ABCD"):
            table.choose(name, seat, straddle=random.random() < 0.2)
        stacks = [random.choice([random.randint(1, 45), 200]) for _ in range(4)]
        table.deal("A", Script(stacks=stacks))
        hand, offered = table.hand, [0] * 4
        while hand.record.street == "preflop" and (seat := table.to_act):
            legal = hand.legal_actions()
            if sum(action.type == "raise" for action in hand.record.actions) == 1:
                offered[seat.seat] = int(len(legal) == 3)
                seen[offered[seat.seat]] += 1
            chosen = random.choice(legal[1:] + legal)
            table.act(seat.player_id, Move(chosen.type, getattr(chosen, "min", None)))
        fold_round(table)
        for seat, counted in enumerate(tracked(hand)):
            assert counted.three_bet_chances == offered[seat]
    assert min(seen[0], seen[1]) > 100


def test_the_interval_needs_thirty_hands():
    def alternating(hands):
        won = [(3, -1)[number % 2] for number in range(hands)]
        return Statistics.total(Statistics(1, big_blinds=w, big_blinds_squared=w * w) for w in won)

    assert alternating(29).bb_per_100_interval is None
    # A mean of 1, and a standard error of 2 over the root of 29.
    assert alternating(30).bb_per_100_interval == pytest.approx((27.21, 172.79), abs=0.01)


def test_a_tournaments_chips_are_never_added_to_cash():
    cash = StatsGroup("cash", "no_limit", "button", Statistics(hands=1, net=10))
    event = StatsGroup("tournament", "no_limit", "button", Statistics(hands=1, net=900, luck=400))

    def total(*wanted):
        parts = selected(merged([cash, event, cash]), *wanted).parts
        sums = Statistics.total(part.statistics for part in parts)
        return {name: value for name, value in asdict(sums).items() if value}

    assert total(None, None) == {"hands": 3, "net": 20}
    assert total("cash", "no_limit") == {"hands": 2, "net": 20}
    assert total("tournament", None) == {"hands": 1, "net": 900, "luck": 400}
    assert total(None, "fixed_limit") == {}
