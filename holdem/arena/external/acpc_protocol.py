"""The Annual Computer Poker Competition's protocol, 2.0.0: its games, states and actions."""

import re
from collections.abc import Iterator

from holdem.arena.faults import Fault, quoted
from holdem.hand.actions import BOARD_SIZES, STREETS, WAGERS, Action, Check, Move, Street, Wager
from holdem.hand.positions import clockwise
from holdem.hand.record import HandSeat
from holdem.hand.structures import FixedLimit
from holdem.hand.view import HandView

MAX_ACTIONS = 64  # in a round; a client keeps them in an array
MAX_CHIPS = 2**30 - 1  # a client doubles a raise in a 32-bit integer
_BLINDS = {"small_blind", "big_blind"}

# Its dealer also takes capitals, `k` for a check and `b` for a bet, and ignores what follows.
_ACTION = re.compile(r"([fck])|[rb]\s*([-+]?[0-9]{1,18})?", re.IGNORECASE)


def game_definition(view: HandView) -> str:
    """The file that a client reads the game from."""
    stacks, blinds = _stacks_and_blinds(view)
    small_bet, cap = view.big_blind, FixedLimit.CAP
    is_limit = view.structure == "fixed_limit"
    settings = {
        "numPlayers": [len(stacks)],
        "numRounds": [4],
        "stack": list(stacks.values()),
        "blind": list(blinds.values()),
        "raiseSize": [small_bet, small_bet, 2 * small_bet, 2 * small_bet] if is_limit else [],
        "firstPlayer": [_first_place(view) + 1, 1, 1, 1],  # from 1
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
    _, spent = _stacks_and_blinds(view)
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


def unreadable(view: HandView) -> str | None:
    """What a live hand has that ACPC has not. A client replays each state, and would crash."""
    if view.structure == "pot_limit" or {post.kind for post in view.posts} - _BLINDS:
        return "pot-limit, antes, straddles or missed blinds"
    if max(seat.starting_stack for seat in view.seats) > MAX_CHIPS:
        return f"stacks over {MAX_CHIPS:,}"
    betting = _Betting(view)
    for action in view.actions:
        if betting.turn != (action.seat, action.street):
            return "such order of play"
        if cause := betting.objection_to(action):
            return cause
        betting.play(action)
    turn = None if view.result else (view.to_act, view.street)
    if betting.turn != turn or not (turn or view.actions):
        return "such order of play"
    return None


class _Betting:
    """A hand as a client follows it. Chips are counted over the whole hand."""

    def __init__(self, view: HandView) -> None:
        self._big_blind, self._is_limit = view.big_blind, view.structure == "fixed_limit"
        self._stacks, self._spent = _stacks_and_blinds(view)
        self._seats, self._live = list(self._stacks), set(self._stacks)
        self._round, self._waiting = 0, self._able(_first_place(view))
        self._actions, self._bets = 0, 1  # in this round; the big blind is a bet

    @property
    def turn(self) -> tuple[int, Street] | None:
        return (self._waiting[0], STREETS[self._round]) if self._waiting else None

    def objection_to(self, action: Action) -> str | None:
        most, to = max(self._spent.values()), self._spent[action.seat] + action.amount
        if action.type == "fold" and to == most:
            return "fold when a check is free"
        if action.type not in WAGERS:
            return None
        if self._actions + len(self._seats) > MAX_ACTIONS:
            return f"round of over {MAX_ACTIONS} actions"
        if self._is_limit:
            step = FixedLimit().opening_step(self._big_blind, action.street)
            is_sized = to == min(most + step, self._stacks[action.seat])
            is_legal = is_sized and self._bets < FixedLimit.CAP
        else:
            is_legal = to > most
        return None if is_legal and len(self._able(0)) > 1 else "such raise after a short all-in"

    def play(self, action: Action) -> None:
        seat = self._waiting.pop(0)
        self._actions += 1
        if action.type == "fold":
            self._live.remove(seat)
        elif action.type in WAGERS:
            self._spent[seat] += action.amount
            self._bets += 1
            self._waiting = [n for n in self._able(self._seats.index(seat)) if n != seat]
        else:
            self._spent[seat] = min(max(self._spent.values()), self._stacks[seat])
        if len(self._live) == 1:
            self._waiting = []
        elif not self._waiting and len(self._able(0)) > 1 and action.street != "river":
            self._round, self._waiting = self._round + 1, self._able(0)
            self._actions = self._bets = 0

    def _able(self, first_place: int) -> list[int]:
        """The seats that can still act, in order."""
        order = self._seats[first_place:] + self._seats[:first_place]
        return [n for n in order if n in self._live and self._spent[n] < self._stacks[n]]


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
        if so_far + len(view.seats) > MAX_ACTIONS:  # no room for everyone to answer it
            return Move(stay.type)
    return move


def _stacks_and_blinds(view: HandView) -> tuple[dict[int, int], dict[int, int]]:
    """By seat, in the client's order.

    The others have to call a short big blind in full, and a game file can only say so by giving
    that player the whole blind.
    """
    blinds = {seat.seat: 0 for seat in _by_position(view)}
    for post in view.posts:
        blinds[post.seat] = view.big_blind if post.kind == "big_blind" else post.amount
    return {n: max(view.seat(n).starting_stack, blind) for n, blind in blinds.items()}, blinds


def _first_place(view: HandView) -> int:
    """Who acts first before the flop, counting from 0."""
    positions = [seat.position for seat in _by_position(view)]
    return (positions.index("big_blind") + 1) % len(positions)


def _by_position(view: HandView) -> list[HandSeat]:
    return [view.seat(n) for n in clockwise([seat.seat for seat in view.seats], view.button)]


def _board(view: HandView, street: int) -> str:
    sizes = list(BOARD_SIZES.values())
    return "".join("/" + "".join(view.board[sizes[n] : sizes[n + 1]]) for n in range(street))
