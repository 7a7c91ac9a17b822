"""What an opponent's label says about a decision, and whether it changed the answer."""

from collections.abc import Sequence
from random import Random

import numpy as np

from holdem.bots.analysis.analyse import Option
from holdem.bots.analysis.opponents import by_holding, labelled
from holdem.bots.analysis.runouts import ranks_now, strengths
from holdem.cards import RANK_OF
from holdem.coach import words
from holdem.coach.facts import Facts
from holdem.equity.holdings import CARD_IDS, Range, possible, shares
from holdem.hand.actions import Action, Move
from holdem.hand.replay import resume
from holdem.hand.view import view_hand
from holdem.ranking import CATEGORIES, category_of

_FOLD = Move("fold")
_ALMOST_ALWAYS, _MOSTLY = 0.9, 0.7
_FEW_FOLDS = 0.3  # a wager that gets fewer is made to be called, as a favourite's is
_SELDOM = 0.1  # sound play makes a kind of move no more often, so the label has changed the answer


def explain(facts: Facts, move: Move, sound: Sequence[Option]) -> str:
    """One more sentence, or nothing. `sound` is what to do against an unlabelled player."""
    if facts.is_certain_split:
        return ""
    usual = max(sound, key=lambda option: option.frequency).move
    changed = sum(each.frequency for each in sound if each.move.type == move.type) <= _SELDOM
    known = labelled(facts.view).among(facts.view)
    wager = next((each for each in facts.wagers[-1:] if each.seat in known), None)
    if not changed:
        return f" {words.capital(_what_it_shows(facts, wager))}." if wager else ""
    if wager and move.to is None:
        reason = _what_it_shows(facts, wager)
    else:
        ours = move if move.to else usual
        folds = ours.to and _how_often_they_fold(facts, ours, known, is_advised=ours is move)
        reason = folds or _company(facts, known)
    return f" Against a sound player you would {words.order(facts, usual)}, but {reason}."


def _what_it_shows(facts: Facts, wager: Action) -> str:
    board = facts.view.board
    subject = f"{_a_player(facts, wager.seat)}'s {wager.type} here"
    if not board:
        return f"{subject} is about {words.percent(words.width(facts.ranges[wager.seat]))} of hands"
    held = shares(facts.ranges[wager.seat] * possible(facts.cards))
    for often, least in (("almost always", _ALMOST_ALWAYS), ("mostly", _MOSTLY)):
        for name, holdings in _made_hands(facts).items():
            if held @ holdings >= least:
                return f"{subject} is {often} {name} or better"
    bluffs = words.percent(float(held @ (1 - strengths(board).made)))
    return f"{subject} is a bluff{' or a draw' * (len(board) < 5)} {bluffs} of the time"


def _made_hands(facts: Facts) -> dict[str, Range]:
    """Which holdings have at least each kind of hand, the best kind first."""
    board = facts.view.board
    category = np.array([CATEGORIES.index(category_of(rank)) for rank in ranks_now(board)])
    made = strengths(board).made > 0
    names = ["two pair", "three of a kind", "a straight", "a flush", "a full house"]
    # A pair on the board is everyone's, so "two pair" would make one pair sound better than it is.
    first = 2 if len({RANK_OF[card] for card in board}) == len(board) else 3
    kinds = {names[n - 2]: made & (category >= n) for n in range(6, first - 1, -1)}
    ranks, top = CARD_IDS // 4 + 2, max(RANK_OF[card] for card in board)
    is_high = (ranks == top).any(axis=1) | ((ranks[:, 0] == ranks[:, 1]) & (ranks[:, 0] > top))
    kinds |= {"top pair": is_high | (made & (category >= first)), "a pair": made}
    return {name: each.astype(float) for name, each in kinds.items()}


def _how_often_they_fold(
    facts: Facts, wager: Move, known: Sequence[int], is_advised: bool
) -> str | None:
    view, opponents = facts.view, labelled(facts.view)
    hand, folding, seats = resume(view, Random(0)), 1.0, []
    hand.act(wager)
    while (seat := hand.to_act) is not None:
        if seat in known:
            often = by_holding(opponents, view_hand(hand, view.seat(seat).player_id), facts.prizes)
            folding *= float(shares(facts.ranges[seat] * possible(facts.cards)) @ often[_FOLD])
            seats.append(seat)
        hand.act(_FOLD)
    if not seats:
        return None
    if is_advised and (facts.equity > 0.5 or folding < _FEW_FOLDS):
        who = _a_player(facts, seats[0]) if len(seats) == 1 else "one of these styles"
        return f"{who} pays off a {wager.type} here {words.percent(1 - folding)} of the time"
    who = f"{_a_player(facts, seats[0])} folds" if len(seats) == 1 else "these styles all fold"
    return f"{who} to a {wager.type} here {words.percent(folding)} of the time"


def _company(facts: Facts, known: Sequence[int]) -> str:
    """Of a labelled player who has come into the pot, if there is one."""
    seat = next((rival.seat for rival in facts.rivals if rival.seat in known), None)
    if seat is None:
        return "the styles that are still to act make this the better play"
    held, who = facts.ranges[seat], _a_player(facts, seat)
    if not facts.view.board:
        return f"{who} comes in with about {words.percent(words.width(held))} of hands"
    made = float(held @ strengths(facts.view.board).made)
    return f"{who} has a pair or better here {words.percent(made)} of the time"


def _a_player(facts: Facts, seat: int) -> str:
    return f"a {facts.view.seat(seat).label} player".lower()
