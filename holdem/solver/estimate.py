"""What to do where nothing was solved: set equity against the likely ranges beside the price."""

from collections.abc import Mapping

from holdem.equity.holdings import Range, index_of
from holdem.hand.actions import Call, Move
from holdem.hand.view import HandView
from holdem.solver.blueprint import menu
from holdem.solver.blueprint.situations import Betting
from holdem.solver.equity import equity
from holdem.solver.plans import Option, Plan

_REALISED = 0.85  # of its equity, by a hand that may yet be bet out of the pot
_TO_BET, _TO_RAISE = 0.6, 0.72  # the equity that it takes against one opponent


def estimate(
    view: HandView, betting: Betting, ranges: Mapping[int, Range], risk_premium: float = 1
) -> Plan:
    """A chip that may be lost weighs `risk_premium` times one that may be won."""
    assert view.you is not None
    own, stay = view.seat(view.you.seat), view.legal_actions[1]
    rivals = [held for seat, held in ranges.items() if seat != own.seat]
    share = equity(index_of(view.you.cards), view.board, rivals)
    call = stay.amount if isinstance(stay, Call) else 0
    is_last_bet = view.street == "river" or betting.bet >= betting.at_stake(own.seat)
    kept = share if is_last_bet else share * _REALISED
    worth = kept * view.pot_for(own, call) - (1 - kept) * call * risk_premium

    moves = menu.moves(betting, own.seat, view.legal_actions)
    needed = (_TO_RAISE if betting.raisers else _TO_BET) ** (len(rivals) ** 0.5)
    chosen = menu.FOLD if worth < 0 else menu.LARGE if share >= needed else menu.STAY
    evs: dict[Move, float | None] = {moves[menu.LARGE]: None, moves[menu.FOLD]: 0}
    evs[moves[menu.STAY]] = worth
    offered = dict.fromkeys(moves[place] for place in (menu.FOLD, menu.STAY, menu.LARGE))
    return Plan("estimate", tuple(Option(m, float(m == moves[chosen]), evs[m]) for m in offered))
