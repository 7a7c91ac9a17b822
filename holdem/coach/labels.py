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

_ALMOST_ALWAYS, _MOSTLY = 0.9, 0.7
_SELDOM = 0.1  # sound play makes a kind of move no more often, so the label has changed the answer


def explain(facts: Facts, move: Move, sound: Sequence[Option]) -> str:
    """One more sentence, or nothing. `sound` is what to do against an unlabelled player."""
    usual = max(sound, key=lambda option: option.frequency).move
    changed = sum(each.frequency for each in sound if each.move.type == move.type) <= _SELDOM
    known = labelled(facts.view).among(facts.view)
    wager = next((each for each in facts.wagers[-1:] if each.seat in known), None)
    if wager and (move.to is None or not changed):
        reason = _what_it_shows(facts, wager)
    elif changed:
        reason = _how_they_answer(facts, move if move.to else usual, known)
    else:
        return ""
    if not changed:
        return f" {words.capital(reason)}."
    return f" Against a sound player you would {words.order(facts, usual)}, but {reason}."


def _what_it_shows(facts: Facts, wager: Action) -> str:
    board = facts.view.board
    held = shares(facts.ranges[wager.seat] * possible(facts.cards))
    subject = f"{_a_player(facts, wager.seat)}'s {wager.type} here"
    if not board:
        return f"{subject} is roughly the best {words.percent(words.width(held))} of hands"
    for often, least in (("almost always", _ALMOST_ALWAYS), ("mostly", _MOSTLY)):
        for name, holdings in _made_hands(facts).items():
            if held @ holdings >= least:
                return f"{subject} is {often} {name} or better"
    bluffs = words.percent(float(held @ (1 - strengths(board).made)))
    return f"{subject} is a bluff or a draw {bluffs} of the time"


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


def _how_they_answer(facts: Facts, move: Move, known: Sequence[int]) -> str:
    """To a wager: how often they all fold. To a check or a call: how often the next one bets."""
    view, opponents = facts.view, labelled(facts.view)
    hand, folding, seats = resume(view, Random(0)), 1.0, []
    hand.act(move if move.to else facts.stay)
    while (seat := hand.to_act) is not None and seat != facts.own.seat:
        if hand.record.street != view.street:
            break
        if seat in known:
            theirs = view_hand(hand, view.seat(seat).player_id)
            often = by_holding(opponents, theirs, facts.prizes)
            held = shares(facts.ranges[seat] * possible(facts.cards))
            if move.to is None:
                bets = sum(float(held @ chance) for each, chance in often.items() if each.to)
                verb = "raises" if theirs.legal_actions[-1].type == "raise" else "bets"
                return f"{_a_player(facts, seat)} {verb} here {words.percent(bets)} of the time"
            folding *= float(held @ often.get(Move("fold"), 0 * held))
            seats.append(seat)
        hand.act(Move("fold"))
    if not seats:
        held = facts.ranges[known[0]]
        if view.board:
            share = words.percent(float(held @ strengths(view.board).made))
            return f"{_a_player(facts, known[0])} has a pair or better here {share} of the time"
        share = words.percent(words.width(held))
        return f"{_a_player(facts, known[0])} is in with roughly the best {share} of hands"
    who = f"{_a_player(facts, seats[0])} folds" if len(seats) == 1 else "these styles all fold"
    return f"{who} to a {move.type} here {words.percent(folding)} of the time"


def _a_player(facts: Facts, seat: int) -> str:
    return f"a {facts.view.seat(seat).label} player".lower()
