from random import Random

import pytest

from holdem import Move
from holdem.arena.match import Match
from holdem.arena.results import Results
from holdem.arena.score import MILLS, adjusted_winnings
from holdem.equity.equity import equities
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import blinds_after
from holdem.hand.posts import antes_and_blinds
from holdem.hand.structures import Stakes
from holdem.players import Player

BOARD = ("2h", "7h", "9c", "Js", "3d")
ACES, DRAW, KINGS = ("As", "Ad"), ("Kh", "Qh"), ("Ks", "Kd")


def worth(holdings, stacks, street, folds=(), seed="seed"):
    """In chips by seat, when they call down to a street and go all-in there."""
    players = {seat: Player(str(seat), "", None) for seat in range(len(holdings))}
    deal, blinds = Deal(dict(enumerate(holdings)), BOARD), blinds_after(players, 0)
    posts = antes_and_blinds(Stakes(), players, blinds)
    hand = Hand.start(Stakes(), players, dict(enumerate(stacks)), blinds, posts, deal)
    while hand.to_act is not None:
        _, stay, *wager = hand.legal_actions()
        if hand.to_act in folds:
            hand.act(Move("fold"))
        elif wager and hand.record.street == street:
            hand.act(Move(wager[0].type, size="all_in"))
        else:
            hand.act(Move(stay.type))
    won = adjusted_winnings(hand.record, seed)
    assert sum(won.values()) == 0
    return [mills / MILLS for mills in won.values()]


def test_an_all_in_on_the_flop_is_worth_its_exact_equity():
    equity = equities([ACES, DRAW], BOARD[:3], Random()).hands[0].equity
    won, _ = worth([ACES, DRAW], [1000, 1000], "flop")
    assert won == pytest.approx(2000 * equity - 1000, abs=0.001)


def test_one_on_the_river_is_worth_what_it_won():
    assert worth([ACES, DRAW], [1000, 1000], "river") == [1000, -1000]


def test_a_folded_card_is_no_out():
    # Nine hearts and four tens, of which one is a heart and two were folded, among 42 cards.
    won = worth([("Th", "Tc"), ACES, DRAW], [1050] * 3, "turn", folds=[0])
    assert won[2] == pytest.approx(2100 * 10 / 42 - 1050)


def test_a_side_pot_is_shared_among_its_own_players():
    # The draw has 12 outs in 42 for both pots. Otherwise aces take one, and kings the other.
    won = worth([ACES, DRAW, KINGS], [140, 420, 420], "turn")
    main, side = 420, 560
    kings_main = main * 1 / 42  # the last king
    expected = [main * 29 / 42 - 140, (main + side) * 12 / 42 - 420]
    assert won == pytest.approx([*expected, kings_main + side * 30 / 42 - 420])


def test_before_the_flop_the_sample_is_repeatable_and_unbiased():
    samples = [worth([ACES, DRAW], [1000, 1000], "preflop", seed=str(n))[0] for n in range(100)]
    assert worth([ACES, DRAW], [1000, 1000], "preflop", seed="0")[0] == samples[0] != samples[1]
    equity = equities([ACES, DRAW], [], Random()).hands[0].equity
    assert sum(samples) / 100 == pytest.approx(2000 * equity - 1000, abs=8)  # 3.3 standard errors


def test_equal_play_still_cancels_exactly():
    for score in Results(Match(("always_all_in",) * 3, 90, seed=1)).play().scores:
        assert score.adjusted_interval == (0, 0)


def test_against_a_shover_the_adjusted_interval_is_narrower():
    score, _ = Results(Match(("tight_aggressive", "always_all_in"), 600, seed=1)).play().scores
    assert score.adjusted_margin < 0.6 * score.margin
