"""What holds in seeded random spots, whoever the opponents are and however they have bet."""

from itertools import count, islice
from random import Random

import pytest

from holdem.bots.analysis.limit import Limit
from holdem.cards import DECK, SUITS
from holdem.coach.lesson import recommend
from holdem.hand.actions import Move, Wager
from holdem.hand.deal import Deal
from holdem.hand.setup import set_up
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.players import STYLES
from tests.holdem.kit import cards

STRUCTURES = "no_limit", "no_limit", "pot_limit", "fixed_limit"


def turns(seed, holding=(), board=(), suits=SUITS):
    """Seat 0's views in one wild hand, where it checks and calls. `suits` renames the suits."""
    random = Random(seed)
    seats = range(random.choice([2, 2, 3, 4, 6]))
    stakes = Stakes(random.choice(STRUCTURES), ante=random.choice([0, 0, 2]))
    stacks = [random.choice([150, 400, 1000, 1000, 3000]) for _ in seats]
    styles = {seat: random.choice(STYLES) for seat in seats[1:] if seed % 2}
    deal = Deal.shuffled(seats, random, {0: holding}, board)
    renamed = {card: card[0] + suits[SUITS.index(card[1])] for card in DECK}
    holdings = {n: tuple(map(renamed.get, each)) for n, each in deal.hole_cards.items()}
    deal = Deal(holdings, tuple(map(renamed.get, deal.board)))
    hand = set_up(stakes, stacks, random.choice(seats), deal, styles)
    while hand.to_act is not None:
        _, stay, *wager = hand.legal_actions()
        move = Move(stay.type)
        if hand.to_act == 0:
            yield view_hand(hand, "0")
        elif wager and isinstance(wager[0], Wager) and random.random() < 0.35:
            to = round(hand.betting.bet + random.choice([0.2, 0.6, 1, 3, 20]) * hand.record.pot)
            move = Move(wager[0].type, min(max(to, wager[0].min), wager[0].max))
        elif stay.type == "call" and random.random() < 0.4:
            move = Move("fold")
        hand.act(move)


def some(number, wanted, **given):
    views = (view for seed in count() for view in turns(seed, **given))
    return islice((view for view in views if wanted(view)), number)


def faces_a_bet(view):
    return view.legal_actions[1].type == "call"


def never_folds(views):
    for view in views:
        folding, *_ = recommend(view).options
        assert (folding.type, folding.frequency) == ("fold", 0), view


def test_aces_are_never_folded_before_the_flop():
    never_folds(some(20, lambda v: faces_a_bet(v) and not v.board, holding=cards("AsAh")))


def test_kings_are_never_folded_to_a_single_raise():
    def one_raise(view):
        raises = sum(action.type == "raise" for action in view.actions)
        return faces_a_bet(view) and not view.board and raises == 1

    never_folds(some(20, one_raise, holding=cards("KsKh")))


@pytest.mark.parametrize(("holding", "board"), [("AhKh", "Qh7h2h3c9d"), ("9s9d", "9h5c2dKs9c")])
def test_the_nuts_are_never_folded(holding, board):
    def has_the_nuts(view):
        return faces_a_bet(view) and len(view.board) in (3, 5)

    never_folds(some(6, has_the_nuts, holding=cards(holding), board=cards(board)))


@pytest.mark.parametrize("board", ["AsKsQsJsTs", "AsKdQhJcTs", "9s9d9h9cAs"])
def test_a_certain_split_is_never_folded(board):
    never_folds(some(4, lambda v: faces_a_bet(v) and v.street == "river", board=cards(board)))


@pytest.mark.parametrize("seed", range(8))
def test_changing_the_suits_changes_no_choice_by_more_than_the_margin(seed):
    for views in zip(turns(seed), turns(seed, suits="hscd"), strict=True):
        one, other = (recommend(view, limit=Limit(0.25)) for view in views)
        evs = {Move(option.type, option.to): option.ev for option in one.options}
        call = getattr(views[0].legal_actions[1], "amount", 0)
        # The margin leaves out the bet to be called, whose worth is known to a fiftieth of it.
        allowed = one.margin * views[0].big_blind + 0.02 * call
        assert evs[other.action] >= evs[one.action] - allowed, views[0]
