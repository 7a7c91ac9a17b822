"""The betting of a hand, boiled down to what a blueprint tells apart.

Training and play both name a decision through this one class, so they cannot drift apart.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from holdem.hand.actions import STREETS, WAGERS, Action, ActionType
from holdem.hand.positions import clockwise
from holdem.hand.posts import last_blind
from holdem.hand.view import HandView

# Positions, counted back from the last to speak before the flop. Seats before these play as EARLY.
BIG_BLIND, SMALL_BLIND, BUTTON, CUTOFF, HIJACK, LOJACK, EARLY = range(7)

Field: TypeAlias = Literal["early", "late", "crowd"]  # who opened the pot, or that many came in


class Game(NamedTuple):
    """Each has a blueprint of its own. Pot-limit borrows that of no-limit."""

    heads_up: bool
    fixed_limit: bool

    @property
    def name(self) -> str:
        table = "heads_up" if self.heads_up else "ring"
        return f"{table}_{'fixed_limit' if self.fixed_limit else 'no_limit'}"


class Situation(NamedTuple):
    """`line` has to match one that was trained. The two numbers need only be near."""

    line: str
    depth: float  # the stack in big blinds or, after the flop, in pots; at limit, the pot
    size: float  # of the bet to be called, in pots

    @property
    def is_solved_in_play(self) -> bool:
        """A river that began with two players."""
        return self.line.startswith("river") and self.line.endswith("bet")


class Recap(NamedTuple):
    """All that is remembered of a past round."""

    wagers: int
    aggressor: int | None


class Betting(Struct, frozen=True):
    """The dicts have the seats still in the hand, in the order that they act after the flop."""

    game: Game
    blind: int  # the straddle, or else the big blind
    stacks: dict[int, int]  # with this round's bets counted back in
    bets: dict[int, int]
    pot: int
    positions: dict[int, int]
    antes: bool = False
    field: Field | None = None
    past: tuple[Recap, ...] = ()
    opening_pot: int = 0
    multiway: bool = False  # as this round began
    raisers: tuple[int, ...] = ()  # in this round, the first bettor included
    entered: frozenset[int] = frozenset()  # who chose to put chips in, this round
    callers: int = 0  # since the last raise

    @classmethod
    def start(cls, view: HandView) -> Self:
        """As it stood when the cards were dealt."""
        order = clockwise([seat.seat for seat in view.seats], view.button)
        stacks = {seat: view.seat(seat).starting_stack for seat in order}
        bets = dict.fromkeys(order, 0)
        for post in view.posts:
            if post.live:
                bets[post.seat] += post.amount
            else:
                stacks[post.seat] -= post.amount
        last = last_blind(view.posts)
        blind = last.amount if last and last.kind == "straddle" else view.big_blind
        pot = sum(post.amount for post in view.posts)
        game = Game(len(order) == 2, view.structure == "fixed_limit")
        antes = pot >= blind * (1.6 if game.heads_up else 1.9) and not game.fixed_limit
        return cls(game, blind, stacks, bets, pot, _positions(view), antes)

    @property
    def street(self) -> int:
        return len(self.past)

    @property
    def bet(self) -> int:
        """The total to match. A short big blind counts in full."""
        return max(*self.bets.values(), 0 if self.past else self.blind)

    def at_stake(self, seat: int) -> int:
        """The effective stack: against the raiser if there is one, or else the deepest opponent."""
        rivals = [other for other in self.raisers[-1:] if other != seat and other in self.stacks]
        rivals = rivals or [other for other in self.stacks if other != seat]
        return min(self.stacks[seat], max(self.stacks[other] for other in rivals))

    def to_call(self, seat: int) -> int:
        return min(self.bet, self.stacks[seat]) - self.bets[seat]

    def pot_for(self, seat: int) -> int:
        """The pot, less the bets that this seat can't cover."""
        return self.pot - sum(max(bet - self.stacks[seat], 0) for bet in self.bets.values())

    def after(self, seat: int, kind: ActionType, to: int) -> Self:
        if kind == "check":
            return self
        if kind == "fold":
            return replace(self, stacks=_without(self.stacks, seat), bets=_without(self.bets, seat))
        is_wager = kind in WAGERS
        return replace(
            self,
            bets={**self.bets, seat: to},
            pot=self.pot + to - self.bets[seat],
            field=self.field or ("late" if self.positions[seat] <= BUTTON else "early"),
            raisers=(*self.raisers, seat) if is_wager else self.raisers,
            entered=self.entered | {seat},
            callers=0 if is_wager else self.callers + 1,
        )

    def next_round(self) -> Self:
        """Whoever is all-in has no more part in the betting, and is left out."""
        stacks = {n: stack - self.bets[n] for n, stack in self.stacks.items()}
        stacks = {n: stack for n, stack in stacks.items() if stack > 0}
        past, multiway = self.past, len(stacks) > 2
        if self.multiway:  # there are too many ways for a crowd to bet to remember them all
            past = (Recap(past[0].wagers, None), *(Recap(0, None) for _ in past[1:]))
        most = (2 if past else 3) - (self.multiway or multiway)
        recap = Recap(min(len(self.raisers), most), self.raisers[-1] if self.raisers else None)
        bets, field = dict.fromkeys(stacks, 0), "crowd" if multiway else self.field or "late"
        return type(self)(
            self.game, self.blind, stacks, bets, self.pot, self.positions, False, field,
            (*past, recap), self.pot, multiway,
        )  # fmt: skip

    def situation(self, seat: int) -> Situation:
        call = self.to_call(seat) if self.raisers else 0
        size = call / max(self.pot_for(seat) - call, 1)
        line = self._after_the_flop(seat) if self.past else self._before_the_flop(seat)
        return Situation(line, self.depth(seat), size)

    def depth(self, seat: int) -> float:
        if self.game.fixed_limit:
            return self.opening_pot / self.blind if self.past else 1
        return max(self.at_stake(seat), 1) / (self.opening_pot or self.blind)

    def _before_the_flop(self, seat: int) -> str:
        position, raises = self.positions[seat], len(self.raisers)
        own = "raised" if seat in self.raisers else "called" if seat in self.entered else "cold"
        antes = " antes" if self.antes else ""
        if not raises:
            return f"preflop{antes} {position}, {min(self.callers, 2)} limp"
        raiser = self.raisers[-1]
        if raises == 1 and own == "cold":
            against = self.positions[raiser]
            return f"preflop{antes} {position}, {against} raise, {min(self.callers, 2)} call"
        others = len(self.entered & self.stacks.keys() - {seat, raiser})
        return (
            f"preflop {self.field} {own}, raise {min(raises, 4)} {self._where(raiser, seat)}, "
            f"{min(others, 1)} more, {min(self.callers, 1)} call"
        )

    def _after_the_flop(self, seat: int) -> str:
        order = list(self.stacks)
        behind = min(len(order) - 1 - order.index(seat), 2)
        story = " ".join(f"{wagers}{self._where(who, seat)}" for wagers, who in self.past)
        wagers = min(len(self.raisers), 4)
        line = f"{STREETS[self.street]} {self.field} {story}, {behind} behind, {wagers} bet"
        if self.multiway:
            line += f", {min(len(order), 4)} in, {min(self.callers, 1)} call"
            line += ", again" if seat in self.entered else ""
        return line

    def _where(self, other: int | None, seat: int) -> str:
        """Where somebody sits: it is this player, or acts before or after them."""
        order = list(self.stacks)
        if other is None or other not in order:
            return ""
        return "=" if other == seat else "<" if order.index(other) < order.index(seat) else ">"


def follow(view: HandView) -> Iterator[tuple[Betting, Action | None]]:
    """The betting before each action of a hand, and last as it stands now."""
    betting = Betting.start(view)
    for action in (*view.actions, None):
        while STREETS[betting.street] != (action.street if action else view.street):
            betting = betting.next_round()
        yield betting, action
        if action:
            betting = betting.after(action.seat, action.type, action.to)


def betting_now(view: HandView) -> Betting:
    *_, (betting, _) = follow(view)
    return betting


def _positions(view: HandView) -> dict[int, int]:
    """A straddler plays as the big blind, and then both blinds as the small one."""
    last = last_blind(view.posts)
    blinds = {post.seat for post in view.posts if post.kind in ("small_blind", "big_blind")}
    positions = dict.fromkeys(blinds, SMALL_BLIND) | ({last.seat: BIG_BLIND} if last else {})
    order = clockwise([seat.seat for seat in view.seats], view.button)
    others = [seat for seat in reversed(order) if seat not in positions]
    first = BUTTON + max(len(positions) - 2, 0)
    return positions | {seat: min(first + place, EARLY) for place, seat in enumerate(others)}


def _without(chips: dict[int, int], seat: int) -> dict[int, int]:
    return {other: amount for other, amount in chips.items() if other != seat}
