"""The expert: as near to equilibrium as the solver can get, whoever it plays."""

from holdem.bots.prizes import Prizes
from holdem.bots.spot import Spot
from holdem.equity.holdings import index_of
from holdem.hand.view import HandView
from holdem.solver import push_fold
from holdem.solver.blueprint.play import Choices, choices
from holdem.solver.blueprint.situations import Betting, betting_now
from holdem.solver.endgame.river import RiverSolution, solve_river
from holdem.solver.estimate import estimate
from holdem.solver.plans import Plan
from holdem.solver.reading import read_ranges

# In big blinds: with no more, it pushes or folds. Prizes make a small raise harder to stand by.
SHORT_STACK, SHORT_FOR_PRIZES = 9, 13
# The blueprints know only chips. Where a call risks this much more than it may win, they are wrong.
BUBBLE = 1.2


def plan(view: HandView, prizes: Prizes | None = None) -> Plan:
    """By the best method that fits. The view is that of the player to act."""
    assert view.you is not None
    seat, holding = view.you.seat, index_of(view.you.cards)
    betting = betting_now(view)
    if _is_short(betting, seat, prizes) and (
        pushed := push_fold.plan(view, prizes.worth if prizes else None)
    ):
        return pushed
    if (premium := _risk_premium(view, betting, prizes)) < BUBBLE:
        strategy = for_every_holding(view, betting)
        if strategy and (found := strategy.plan(holding)):
            return found
    return estimate(view, betting, read_ranges(view), premium)


def for_every_holding(view: HandView, betting: Betting) -> RiverSolution | Choices | None:
    """A river that two players began is solved, unless a third is all-in."""
    assert view.to_act is not None
    live = sum(seat.status != "folded" for seat in view.seats)
    if view.street == "river" and live == 2 and not betting.multiway:
        return solve_river(view, read_ranges(view, before="river"))
    return choices(betting, view.to_act, view.board, view.legal_actions)


def _is_short(betting: Betting, seat: int, prizes: Prizes | None) -> bool:
    most = SHORT_FOR_PRIZES if prizes else SHORT_STACK
    return not betting.street and betting.at_stake(seat) <= most * betting.blind


def _risk_premium(view: HandView, betting: Betting, prizes: Prizes | None) -> float:
    if prizes is None or not betting.raisers:
        return 1
    spot = Spot(view, {}, prizes)
    rival = view.seat(betting.raisers[-1])
    return spot.bubble_factor(spot.own, rival, spot.own.committed + spot.to_call)
