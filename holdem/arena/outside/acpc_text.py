"""The Annual Computer Poker Competition's protocol, 2.0.0: its games, states and actions."""

import re
from collections.abc import Iterator

from holdem.arena.conduct import Fault, quoted
from holdem.hand.actions import BOARD_SIZES, STREETS, WAGERS, Check, Move, Wager
from holdem.hand.positions import clockwise
from holdem.hand.record import HandSeat
from holdem.hand.structures import FixedLimit
from holdem.hand.view import HandView

MOST_ACTIONS = 64  # in a round; a client keeps them in an array
_BLINDS = {"small_blind", "big_blind"}

# Its dealer also takes capitals, `k` for a check and `b` for a bet, and ignores what follows.
_ACTION = re.compile(r"([fck])|[rb]\s*([-+]?[0-9]{1,18})?", re.IGNORECASE)


def game_definition(view: HandView) -> str:
    """The file that a client reads the game from."""
    seats = _by_position(view)
    posted = {post.seat: post for post in view.posts}
    if view.structure == "pot_limit" or {post.kind for post in view.posts} - _BLINDS:
        raise Fault("illegal", "ACPC has no pot-limit, antes, straddles or missed blinds.")
    blinds = [posted[seat.seat].amount if seat.seat in posted else 0 for seat in seats]
    big = next(place for place, seat in enumerate(seats) if seat.position == "big_blind")
    small_bet, cap = view.big_blind, FixedLimit.CAP
    is_limit = view.structure == "fixed_limit"
    settings = {
        "numPlayers": [len(seats)],
        "numRounds": [4],
        "stack": [seat.starting_stack for seat in seats],
        "blind": blinds,
        "raiseSize": [small_bet, small_bet, 2 * small_bet, 2 * small_bet] if is_limit else [],
        "firstPlayer": [(big + 1) % len(seats) + 1, 1, 1, 1],  # from 1
        "maxRaises": [cap - 1, cap, cap, cap] if is_limit else [],  # the big blind is a bet
        "numSuits": [4],
        "numRanks": [13],
        "numHoleCards": [2],
        "numBoardCards": [0, 3, 1, 1],
    }
    lines = [f"{name} = {' '.join(map(str, each))}" for name, each in settings.items() if each]
    return "\n".join(["GAMEDEF", "limit" if is_limit else "nolimit", *lines, "END GAMEDEF", ""])


def states(view: HandView, first: int = 0) -> Iterator[str]:
    """What the viewer is sent: a state before each action, from turn `first`, and the latest."""
    assert view.you
    seats, own = _by_position(view), view.you.seat
    head = f"MATCHSTATE:{[seat.seat for seat in seats].index(own)}:{view.number - 1}"
    hidden = "|".join("".join(view.you.cards) if seat.seat == own else "" for seat in seats)
    spent = {seat.seat: 0 for seat in seats} | {post.seat: post.amount for post in view.posts}
    betting, street = "", 0
    for action in view.actions:
        betting += "/" * (STREETS.index(action.street) - street)
        street = STREETS.index(action.street)
        if action.turn >= first:
            yield f"{head}:{betting}:{hidden}{_board(view, street)}"
        spent[action.seat] += action.amount
        if action.type not in WAGERS:
            betting += "f" if action.type == "fold" else "c"
        else:
            betting += "r" if view.structure == "fixed_limit" else f"r{spent[action.seat]}"
    betting += "/" * (STREETS.index(view.street) - street)
    shown = "|".join("".join(seat.cards or ()) for seat in seats)
    yield f"{head}:{betting}:{shown}{_board(view, STREETS.index(view.street))}"


def move_from(action: str, view: HandView) -> Move:
    """As its dealer does: a wrong size becomes the nearest legal one, and other slips a call."""
    assert view.you
    _fold, stay, *bolder = view.legal_actions
    call, parsed = Move(stay.type), _ACTION.match(action)
    is_limit = view.structure == "fixed_limit"
    if not parsed or not (parsed[1] or parsed[2] or is_limit):
        raise Fault("illegal", f"It answered `{quoted(action)}`, which is no action.", call)
    if parsed[1]:
        return as_allowed(view, Move("fold")) if parsed[1] in "fF" else call
    if not bolder or not isinstance(wager := bolder[0], Wager):
        return call
    own = view.seat(view.you.seat)
    to = wager.min if is_limit else int(parsed[2]) - (own.committed - own.bet)
    return as_allowed(view, Move(wager.type, min(max(to, wager.min), wager.max)))


def as_allowed(view: HandView, move: Move) -> Move:
    """Anyone's move, as a client can read it: it would give up on a free fold, or a long round."""
    _fold, stay, *bolder = view.legal_actions
    if move.type == "fold" and isinstance(stay, Check):
        return Move("check")
    if bolder and move.type == bolder[0].type:
        so_far = sum(action.street == view.street for action in view.actions)
        if so_far + len(view.seats) > MOST_ACTIONS:  # no room for everyone to answer it
            return Move(stay.type)
    return move


def _by_position(view: HandView) -> list[HandSeat]:
    return [view.seat(n) for n in clockwise([seat.seat for seat in view.seats], view.button)]


def _board(view: HandView, street: int) -> str:
    sizes = list(BOARD_SIZES.values())
    return "".join("/" + "".join(view.board[sizes[n] : sizes[n + 1]]) for n in range(street))
