from itertools import combinations
from random import Random

import numpy as np
import pytest

from holdem.cards import DECK
from holdem.equity.equity import equities as enumerated
from holdem.equity.holdings import HOLDINGS, STARTING_HAND_OF, STARTING_HANDS
from holdem.hand.actions import Move, chips_for
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import blinds_after, clockwise
from holdem.hand.posts import Post, antes_and_blinds
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.players import Player
from holdem.ranking import rank_of
from holdem.solver.preflop.equities import equities, pairings
from holdem.solver.push_fold import equities_generator, plan, play
from tests.holdem.kit import position
from tests.holdem.solver.pushes import EXAMPLES, chart, entering, prizes, push_dealt_out, width
from tests.holdem.solver.rivers import view_of

PLACE = STARTING_HANDS.index


def holdings_of(name):
    return [HOLDINGS[n] for n in np.flatnonzero(PLACE(name) == STARTING_HAND_OF)]


@pytest.mark.parametrize(("ours", "theirs"), [("AA", "KK"), ("A5o", "AKs"), ("76s", "T7s")])
def test_the_table_agrees_with_enumeration(ours, theirs):
    own = EXAMPLES[ours]
    rivals = [rival for rival in holdings_of(theirs) if not {*rival} & {*own}]
    shares = [enumerated([own, rival], [], Random()).hands[0].equity for rival in rivals]
    assert equities()[PLACE(ours), PLACE(theirs)] == pytest.approx(np.mean(shares), abs=1e-5)
    assert pairings()[PLACE(ours), PLACE(theirs)] == len(holdings_of(ours)) * len(rivals)


def test_the_generator_counts_every_board_of_a_small_deck():
    deck = [card for card in DECK if card[0] in "TQA"]
    won = equities_generator.wins(equities_generator.boards(deck))
    ours, expected = EXAMPLES["AKs"], 0
    for theirs in holdings_of("JJ"):
        for board in combinations([card for card in deck if card not in ours], 5):
            expected += rank_of([*board, *ours]) > rank_of([*board, *theirs])
    assert won[PLACE("AKs"), PLACE("JJ")] == 4 * expected > 0


def test_heads_up_at_ten_big_blinds_it_has_the_published_ranges():
    assert width(position("stacks 100* 100")) == pytest.approx(0.583, abs=0.01)
    assert width(position("stacks 100* 100\npreflop 0 raise 100")) == pytest.approx(0.374, abs=0.01)


@pytest.mark.parametrize("blinds", [3, 10, 20])
def test_heads_up_neither_player_could_gain_by_another_range(blinds):
    stacks = f"stacks {10 * blinds}* {10 * blinds}"
    push, call = (
        chart(position(stacks)),
        chart(position(f"{stacks}\npreflop 0 raise {10 * blinds}")),
    )
    chances = pairings() / pairings().sum()
    called = chances * blinds * (2 * equities() - 1)
    over_folding = called @ call + chances @ (1 - call) + chances.sum(axis=1) / 2
    over_giving_up = push @ (chances - called)
    for gains, played in ((over_folding, push), (over_giving_up, call)):
        assert np.maximum(gains, 0).sum() - gains @ played < 0.0005  # big blinds a hand


def test_a_push_wins_what_is_claimed_when_it_is_dealt_out():
    claimed, won, error = push_dealt_out([80, 8, 40, 120, 60], "KQs", 3000)
    assert won == pytest.approx(claimed, abs=3 * error)


def test_ranges_widen_toward_the_button_and_with_antes():
    folds = ["", "\npreflop 0 fold", "\npreflop 0 fold, 1 fold"]
    widths = [width(position("stacks 100 100 100* 100 100" + each)) for each in folds]
    assert widths[0] < widths[1] < widths[2]
    assert width(position("game no_limit 5/10 ante 2\nstacks 100 100 100* 100 100")) > widths[0]


def test_an_overcall_takes_a_better_hand():
    table = "stacks 100* 100 100\npreflop 0 raise 100, 1 "
    assert 0.02 < width(position(table + "call")) < width(position(table + "fold")) / 1.5


def test_a_tiny_stack_who_calls_is_no_shield_from_those_behind():
    assert width(position("stacks 150 2 150* 150 150")) < 0.35


def test_on_the_bubble_the_leader_pushes_anything_and_is_seldom_called():
    table, worth = "stacks 100 15* 300 100\npreflop 0 fold, 1 fold", prizes(50, 30, 20)
    assert entering(position(table), "72o").frequency == 0
    assert entering(position(table), "72o", worth).frequency == 1
    facing = position(table + ", 2 raise 300")
    assert entering(facing, "AJo").frequency == entering(facing, "KK", worth).frequency == 1
    assert entering(facing, "AJo", worth).frequency == 0
    assert entering(facing, "AJo", worth).ev < 0


def test_when_the_winner_takes_all_prizes_are_as_good_as_chips():
    hand = position("stacks 90 40* 120 70")
    assert entering(hand, "A9s", prizes(100)).ev == pytest.approx(entering(hand, "A9s").ev, abs=0.1)


def test_a_raise_that_commits_its_maker_is_met_as_a_push():
    raised, pushed = (position(f"stacks 100* 300\npreflop 0 raise {to}") for to in (60, 100))
    assert np.array_equal(chart(raised), chart(pushed))
    assert entering(raised, "AA").move == Move("call")


@pytest.mark.parametrize(
    "diagram",
    [
        "stacks 100* 100 100\npreflop 0 call",
        "stacks 100* 100 100\npreflop 0 raise 20",
        "stacks 100* 100 100\npreflop 0 call, 1 raise 100",
        "stacks 100* 100\npreflop 0 raise 60, 1 raise 100",
        "stacks 100* 100\npreflop 0 call, 1 check",
        "stacks 100* 100\ngame pot_limit 5/10",
    ],
)
def test_other_spots_get_no_plan(diagram):
    assert plan(view_of(position(diagram))) is None


def test_nobody_gets_a_plan_out_of_turn():
    hand = position("stacks 100* 100")
    assert plan(view_hand(hand, "player 1")) is plan(view_hand(hand, None)) is None


def test_every_move_is_legal_with_any_stacks_and_posts(monkeypatch, request):
    monkeypatch.setattr(play, "ITERATIONS", 3)
    request.addfinalizer(play._solved_in_chips.cache_clear)
    random, planned = Random(0), 0
    for _ in range(40):
        hand, worth = _any_hand(random), random.choice([None, prizes(65, 35), prizes(50, 50)])
        while hand.record.street == "preflop" and (legal := hand.legal_actions()):
            if (found := plan(view_of(hand), worth)) is None:
                break
            moves = [option.move for option in found.options]
            for option in found.options:
                chips_for(option.move, legal, hand.record.seats[hand.to_act].bet)
                assert option.ev is None or np.isfinite(option.ev)
            assert len(set(moves)) == len(moves)
            assert sum(option.frequency for option in found.options) == pytest.approx(1)
            planned += 1
            reraise = [Move("raise", size="all_in")] if legal[-1].type == "raise" else []
            hand.act(random.choice(moves + reraise))
    assert planned > 120


def _any_hand(random):
    seats = random.sample(range(10), random.randint(2, 10))
    stakes = Stakes(ante=random.choice([0, 2]), ante_by=random.choice(["everyone", "big_blind"]))
    blinds = blinds_after(seats, seats[0])
    posts = antes_and_blinds(stakes, seats, blinds)
    others = [seat for seat in clockwise(seats, blinds.big) if seat not in blinds[1:]]
    if others and random.random() < 0.3:
        posts.append(Post(others.pop(0), "straddle", 20))
    if others and random.random() < 0.3:
        posts.append(Post(others[-1], "missed_big_blind", 10))
        posts.append(Post(others[-1], "missed_small_blind", 5, dead=True))
    players = {seat: Player(f"player {seat}", "", None) for seat in seats}
    stacks = {seat: random.choice([1, 4, 10, 13, 25, 60, 100, 900]) for seat in seats}
    return Hand.start(stakes, players, stacks, blinds, posts, Deal.shuffled(seats, random))
