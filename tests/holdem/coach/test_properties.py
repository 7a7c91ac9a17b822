"""What holds in seeded random spots, whoever the opponents are and however they have bet."""

from itertools import count, islice
from random import Random

import pytest

from holdem.cards import DECK, SUITS
from holdem.coach.decisions import recommend
from holdem.hand.actions import Move, Wager
from holdem.hand.deal import Deal
from holdem.hand.setup import set_up
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.players import STYLES
from tests.holdem.helpers import cards
from tests.holdem.solver.charts import prizes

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
def test_changing_the_suits_changes_no_option(seed):
    for views in zip(turns(seed), turns(seed, suits="hscd"), strict=True):
        one, other = map(recommend, views)
        assert one.options == other.options, views[0]


@pytest.mark.parametrize("seed", range(6))
def test_with_prizes_an_ev_lies_within_what_can_be_won_and_lost(seed):
    for view in turns(seed):
        own, stacks = view.seat(0), [seat.starting_stack for seat in view.seats]
        # All but one win a ticket, so chips that are lost hurt far more than those won can help.
        satellite = prizes(stacks, *[100 // (len(stacks) - 1)] * (len(stacks) - 1))
        most_won = sum(min(stack, own.starting_stack) for stack in stacks) - own.stack
        for option in recommend(view, satellite).options:
            assert -own.stack <= option.ev <= max(most_won, view.pot) + view.ante * len(stacks)


@pytest.mark.parametrize(("players", "style"), [(6, None), (10, "loose_aggressive")])
@pytest.mark.long
def test_a_family_pot_is_answered_at_every_turn(players, style):
    deal, styles = Deal.shuffled(range(players), Random(0)), dict.fromkeys(range(players), style)
    hand = set_up(Stakes(), [1000] * players, 0, deal, styles)
    while hand.record.street != "turn":
        if hand.record.board and (not style or hand.to_act < 3):
            assert recommend(view_hand(hand, str(hand.to_act))).options
        is_lead = hand.record.board and hand.to_act == 2 and not hand.betting.bet
        hand.act(Move("bet", 40) if is_lead else Move(hand.legal_actions()[1].type))
