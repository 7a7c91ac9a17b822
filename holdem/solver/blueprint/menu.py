"""The five moves that a blueprint chooses from, and what each comes to in chips."""

from collections.abc import Sequence

from holdem.hand.actions import LegalAction, Move, Wager
from holdem.solver.blueprint.situations import Betting

MENU = FOLD, STAY, SMALL, LARGE, ALL_IN = range(5)  # to stay is to check or call

# In pots: for the first bet or raise of a round, for the second, and so on. Then only all-in.
_HEADS_UP = (0.5, 1.0), (0.75, 1.4), (0.6,)
_RING = (0.5, 1.0), (1.1,), (0.55,)
_TWO_PLAYERS = {
    1: ((0.33, 0.85), (0.75,), (0.6,)),
    2: ((0.55, 1.25), (0.75,), (0.6,)),
    3: ((0.5, 1.1), (0.75,)),
}
_THREE_PLAYERS = (0.4, 0.85), (0.7,)
_CROWD = (0.6,), (0.7,)

# A wager of this much of the stack would leave too little to fold, so it takes the rest along.
_COMMITTING = 0.55


def totals(betting: Betting, seat: int) -> list[int]:
    """What the small, large and all-in wagers go to, before the rules have their say."""
    all_in, bet = betting.at_stake(seat), betting.bet
    if betting.game.fixed_limit:
        return [all_in] * 3
    pot = betting.pot + bet - betting.bets[seat]
    sizes = _sizes(betting)
    sized = [bet + round(size * pot) for size in (sizes[0], sizes[-1])] if sizes else [all_in] * 2
    return [to if to < _COMMITTING * all_in else all_in for to in sized] + [all_in]


def moves(
    betting: Betting, seat: int, legal: Sequence[LegalAction], risked: float = 1
) -> list[Move]:
    """A legal move for each place on the menu, for at most a share of the stack."""
    stay, wager = Move(legal[1].type), legal[-1]
    fold = stay if stay.type == "check" else Move("fold")
    if not isinstance(wager, Wager):
        return [fold, stay, stay, stay, stay]
    most = round(risked * betting.at_stake(seat))
    held = [min(max(min(to, most), wager.min), wager.max) for to in totals(betting, seat)]
    return [fold, stay, *(Move(wager.type, to) for to in held)]


def _sizes(betting: Betting) -> tuple[float, ...]:
    ladder: tuple[tuple[float, ...], ...]
    if not betting.street:
        ladder = _HEADS_UP if betting.game.heads_up else _RING
    elif betting.multiway:
        ladder = _THREE_PLAYERS if len(betting.stacks) <= 3 else _CROWD
    else:
        ladder = _TWO_PLAYERS[betting.street]
    return ladder[len(betting.raisers)] if len(betting.raisers) < len(ladder) else ()
