"""Pot odds, draws and equity for one player, from only what that player sees."""

from random import Random

from holdem.equity.draws import draws
from holdem.equity.equity import equities
from holdem.equity.results import Advice, PotOdds
from holdem.equity.starting_hands import starting_hand
from holdem.errors import Forbidden
from holdem.hand.record import HandSeat
from holdem.hand.view import HandView, OwnHand


def advise(view: HandView, random: Random) -> Advice:
    """Advice as the hand stands, whoever's turn it is.

    Once the player has folded or the hand is complete, there are no pot odds and no draws.
    """
    if view.you is None:
        raise Forbidden(f"You were not dealt into hand {view.number}, so there is no advice.")
    own = view.seat(view.you.seat)
    playing = view.status == "in_progress" and own.status != "folded"
    equity, exact, standard_error = _equity(view, view.you, random)
    return Advice(
        position=own.position,
        starting_hand=starting_hand(view.you.cards),
        pot_odds=_pot_odds(view, own) if playing else None,
        draws=draws(view.you.cards, view.board) if playing else [],
        equity=equity,
        equity_exact=exact,
        equity_standard_error=standard_error,
    )


def _pot_odds(view: HandView, own: HandSeat) -> PotOdds | None:
    # Not from the legal actions, which are empty when it is someone else's turn.
    bet = max(seat.bet for seat in view.seats if seat.status != "folded")
    others_have_chips = any(seat.status == "active" for seat in view.seats if seat is not own)
    if view.street == "preflop" and others_have_chips:
        bet = max(bet, view.big_blind)  # a short big blind lowers nothing
    call = min(bet - own.bet, own.stack)
    if not call:
        return None
    pot = view.pot_for(own, call)
    return PotOdds(call, pot, call / (pot + call))


def _equity(view: HandView, you: OwnHand, random: Random) -> tuple[float, bool, float]:
    """The equity, whether it is exact, and its standard error."""
    if view.seat(you.seat).status == "folded":
        return 0.0, True, 0.0
    # The view has None, a random hand, for each opponent until the showdown.
    out = [you.seat, *(view.result.mucked if view.result else ())]
    opponents = [s.cards for s in view.seats if s.seat not in out and s.status != "folded"]
    if not opponents:
        return 1.0, True, 0.0
    odds = equities([you.cards, *opponents], view.board, random)
    equity = odds.hands[0].equity
    if view.second_board:
        again = equities([you.cards, *opponents], view.second_board, random)
        equity = (equity + again.hands[0].equity) / 2
    return equity, odds.exact, odds.standard_error
