"""The betting after the flop, as a tree of decisions. It knows nothing of the cards."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from holdem.errors import InvalidInput
from holdem.hand.actions import STREETS, Move, Street
from holdem.hand.structures import STRUCTURES, BettingRound, Structure

# Shares of the pot after any call: for a bet, for a raise, for a re-raise and so on. The last
# serve from then on, so an empty one ends the raising.
Sizes: TypeAlias = Sequence[Sequence[float]]
Line: TypeAlias = tuple[Move, ...]

FOLD, CHECK, CALL = Move("fold"), Move("check"), Move("call")
MAX_DECISIONS = 20_000
MAX_DEPTH = 200  # in moves; a much deeper tree would overflow Python's stack
# A wager of the line replaces the nearest within this factor: of the only size, or of several.
_ALIKE = 3, 1.6


class TreeConfig(Struct, frozen=True):
    """Players are numbered in order of play. The chips are as they were when the street began."""

    street: Street
    pot: int
    stacks: Sequence[int]  # 0 for a player who is all-in
    sizes: Mapping[Street, Sizes]  # a street that is left out is checked down
    structure: Structure = "no_limit"
    big_blind: int = 1
    committed: Sequence[int] = ()  # each player's part of the pot, where there are side pots
    past: Line = ()  # moves already made on this street; the tree starts after them
    line: Line = ()  # moves from there on that are in the tree whatever their sizes
    all_in_from: float = 1  # a wager of this share of the stack, or more, becomes all-in
    # Keeps a multiway tree small. Once so many have matched a bet the rest fold, except on the line
    # and for the player to act at its end.
    most_players: int = 10
    most_later: int = 10  # a later street with more players than this is checked down


class Ending(Struct, frozen=True):
    paid: tuple[int, ...]  # by each player, since the first street began
    live: tuple[int, ...]  # the players who have not folded


class Decision(Struct, frozen=True, eq=False):
    player: int
    street: Street
    pot: int  # with the bets so far
    owed: int  # what a call adds
    paid: tuple[int, ...]
    live: tuple[int, ...]
    moves: tuple[Move, ...]
    children: tuple["Decision | Ending", ...]

    def child(self, move: Move) -> "Decision | Ending":
        return self.children[self.moves.index(move)]


def build_tree(config: TreeConfig, max_decisions: int = MAX_DECISIONS) -> Decision:
    root = _TreeBuilder(config, max_decisions).build()
    if not isinstance(root, Decision):
        raise ValueError("Nobody has a decision to make.")
    return root


def decisions(node: Decision, line: Line = ()) -> Iterator[tuple[Line, Decision]]:
    """Those of this street, each with the moves that lead to it."""
    yield line, node
    for move, child in zip(node.moves, node.children, strict=True):
        if isinstance(child, Decision) and child.street == node.street:
            yield from decisions(child, (*line, move))


class TooLarge(InvalidInput):
    """The tree passes a limit on its size."""


class _State(NamedTuple):
    street: Street
    paid: tuple[int, ...]
    bets: tuple[int, ...]  # the part of that which was paid in this round
    live: tuple[int, ...]
    betting: BettingRound
    wagers: int = 0  # in this round


class _TreeBuilder:
    """Plays by the engine's betting structures, but without a `Hand`, which is slow to copy."""

    def __init__(self, config: TreeConfig, max_decisions: int) -> None:
        self._config, self._rules = config, STRUCTURES[config.structure]
        self._max_decisions, self._decisions = max_decisions, 0
        self._asked: int | None = None  # the player to act at the end of the line

    def build(self) -> Decision | Ending:
        players = tuple(range(len(self._config.stacks)))
        state = self._round(self._config.street, (0,) * len(players), players)
        for move in self._config.past:
            state = self._after(state, move)
        end = state
        for move in self._config.line:
            end = self._after(end, move)
        self._asked = self._to_act(end)
        return self._node(state, self._config.line, 0)

    def _round(self, street: Street, paid: tuple[int, ...], live: tuple[int, ...]) -> _State:
        waiting = [player for player in live if paid[player] < self._config.stacks[player]]
        step = self._rules.opening_step(self._config.big_blind, street)
        return _State(street, paid, (0,) * len(paid), live, BettingRound(waiting, step))

    def _node(self, state: _State, line: Line, depth: int) -> Decision | Ending:
        player = self._to_act(state)
        if player is None:
            return self._next_street(state, depth)
        self._decisions += 1
        if self._decisions > self._max_decisions or depth > MAX_DEPTH:
            raise TooLarge(
                "bets",
                f"The tree is too large, with over {self._max_decisions:,} decisions or endless "
                "raising. Give fewer sizes or larger raises.",
            )
        pot = self._config.pot + sum(state.paid)
        owed = min(state.betting.bet - state.bets[player], self._stack(state, player))
        if line:
            moves = self._with_move(state, self._moves(state, pot, owed), line[0])
        else:
            moves = (
                [FOLD] if self._is_one_too_many(state, player) else self._moves(state, pot, owed)
            )
        children = [
            self._node(self._after(state, move), line[1:] if line[:1] == (move,) else (), depth + 1)
            for move in moves
        ]
        return Decision(
            player, state.street, pot, owed, state.paid, state.live, tuple(moves), tuple(children)
        )

    def _next_street(self, state: _State, depth: int) -> Decision | Ending:
        for street in STREETS[STREETS.index(state.street) + 1 :]:
            following = self._round(street, state.paid, state.live)
            too_many = len(following.betting.waiting) > self._config.most_later
            if self._sizes(following) and not too_many:
                return self._node(following, (), depth)
        return Ending(state.paid, state.live)

    def _to_act(self, state: _State) -> int | None:
        """The last player with chips is asked only if they owe some."""
        if not state.betting.waiting or len(state.live) < 2:
            return None
        player = state.betting.waiting[0]
        owes = state.bets[player] < state.betting.bet
        return (
            player
            if owes or any(self._stack(state, p) for p in state.live if p != player)
            else None
        )

    def _is_one_too_many(self, state: _State, player: int) -> bool:
        bet = state.betting.bet
        matched = bet and sum(state.bets[each] == bet for each in state.live)
        return matched >= self._config.most_players and player != self._asked

    def _moves(self, state: _State, pot: int, owed: int) -> list[Move]:
        moves = [FOLD, CALL] if owed else [CHECK]
        player, bet, pot = state.betting.waiting[0], state.betting.bet, pot + owed
        all_in, effective = state.bets[player] + self._stack(state, player), self._effective(state)
        limits = effective > bet and self._rules.limits(state.betting, player, bet + pot, all_in)
        if not limits:
            return moves
        totals = set()
        for size in self._sizes(state):
            to = bet + int(min(size * pot, all_in) + 0.5)
            to = effective if to >= self._config.all_in_from * effective else to
            totals.add(min(max(to, limits[0]), limits[1], all_in))
        return moves + [Move("raise" if bet else "bet", to) for to in sorted(totals)]

    def _with_move(self, state: _State, moves: list[Move], move: Move) -> list[Move]:
        """A wager takes the place of one that is much the same, which would split its range."""
        if move in moves:
            return moves
        chips = min(move.to or 0, self._effective(state))
        apart = {m: max(m.to / chips, chips / m.to) for m in moves if m.to and chips}
        replaced = min(apart, key=apart.__getitem__, default=None)
        others = [
            each for each in moves if each != replaced or apart[each] > _ALIKE[len(apart) > 1]
        ]
        return sorted([*others, move], key=lambda each: each.to or 0)

    def _after(self, state: _State, move: Move) -> _State:
        player, *waiting = state.betting.waiting
        betting = replace(state.betting, waiting=waiting, acted_at={**state.betting.acted_at})
        if move.type == "fold":
            live = tuple(each for each in state.live if each != player)
            return state._replace(live=live, betting=betting)
        if move.to is not None:
            self._rules.count(betting, move.to)
            later = sorted(state.live, key=lambda each: (each - player) % len(state.paid))[1:]
            betting.bet, betting.waiting = move.to, [p for p in later if self._stack(state, p)]
        betting.acted_at[player] = betting.bet
        chips = min(betting.bet - state.bets[player], self._stack(state, player))
        paid, bets = list(state.paid), list(state.bets)
        paid[player] += chips
        bets[player] += chips
        wagers = state.wagers + (move.to is not None)
        return _State(state.street, tuple(paid), tuple(bets), state.live, betting, wagers)

    def _sizes(self, state: _State) -> Sequence[float]:
        sizes = self._config.sizes.get(state.street) or [()]
        return sizes[min(state.wagers, len(sizes) - 1)]

    def _stack(self, state: _State, player: int) -> int:
        return self._config.stacks[player] - state.paid[player]

    def _effective(self, state: _State) -> int:
        """The most that the player to act can go to and be called."""
        most = {each: state.bets[each] + self._stack(state, each) for each in state.live}
        return min(most.pop(state.betting.waiting[0]), max(most.values()))
