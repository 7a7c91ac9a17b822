"""The small game that a blueprint is trained on, played out move by move on the real engine.

Each betting round is a tree. Where a round ends, its chips are rounded to the nearest usual depth
and its players numbered afresh, so that many ways of getting there go on by the same tree.
"""

from collections.abc import Hashable
from math import log
from random import Random
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from holdem.hand.actions import STREETS, Move
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import blinds_after
from holdem.hand.posts import Post, antes_and_blinds
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.players import Player
from holdem.solver.blueprint import menu
from holdem.solver.blueprint.situations import BUTTON, Betting, Game, Recap, Situation

NODE = np.dtype(
    [
        ("situation", np.int32),
        ("street", np.int8),
        ("actor", np.int8),  # counted among those who have not folded
        ("kind", np.int8),
        ("choosable", np.uint8, len(menu.MENU)),  # any other child is reached only by a slip
        ("children", np.int32, len(menu.MENU)),
        ("costs", np.float32, len(menu.MENU)),  # in pots
    ],
    align=True,
)
# Kinds of turn: coming into a pot for little, being the first to, and all others.
KINDS = ORDINARY, ENTERING, OPENING = range(3)
# In place of a child. A race is two players all-in before the flop.
NOT_OFFERED, RACE, HAND_OVER = -3, -2, -1

RING_SEATS = 7
MOST_PLAYERS = 4  # after the flop; any more check it down
# Stacks in big blinds, and how much of the training each gets.
DEPTHS = {11: 1, 19: 2, 33: 2, 57: 2, 100: 9, 175: 2}
WITH_ANTES = 0.25  # as much again, and they add up to a big blind

_BLIND, _POT = 100, 12_000  # enough chips that rounding a size changes nothing
_STEP = 1.75  # from one usual depth to the next


class Graph(NamedTuple):
    nodes: NDArray[Any]
    roots: NDArray[np.int32]
    shares: NDArray[np.float64]  # of the training, for each root
    seats: int
    situations: list[Situation]


def build(game: Game, depths: dict[int, int] = DEPTHS) -> Graph:
    builder, seats = _Builder(game), 2 if game.heads_up else RING_SEATS
    starts = {(depth, 0): float(share) for depth, share in depths.items()}
    if game.fixed_limit:  # where stacks seldom run out
        starts = {(100, 0): 1}
    else:
        ante = _BLIND // max(seats, 4)
        starts |= {(depth, ante): share * WITH_ANTES for depth, share in depths.items()}
    roots = []
    for depth, ante in starts:
        hand = _deal(game, seats, depth * _BLIND + ante, _BLIND, ante)
        roots.append(builder.add(hand, Betting.start(view_hand(hand, None))))
    shares = np.array(list(starts.values()))
    return Graph(
        np.array(builder.nodes, NODE),
        np.array(roots, np.int32),
        shares / shares.sum(),
        seats,
        builder.situations,
    )


class _Builder:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.nodes: list[tuple[object, ...]] = []
        self.situations = [Situation("no choice", 1, 0)]
        self._numbers: dict[tuple[str, int, int], int] = {}
        self._known: dict[Hashable, int] = {}

    def add(self, hand: Hand, betting: Betting) -> int:
        """The node where the hand stands, with all that can follow."""
        key = _likeness(hand, betting)
        if key not in self._known:
            self.nodes.append(self._node(hand, betting))
            self._known[key] = len(self.nodes) - 1
        return self._known[key]

    def _node(self, hand: Hand, betting: Betting) -> tuple[object, ...]:
        seat = hand.betting.waiting[0]
        offered = _offered(hand, betting, seat)
        children, costs = [NOT_OFFERED] * len(menu.MENU), [0.0] * len(menu.MENU)
        for place, move in offered.items():
            played = hand.fork()
            played.act(move)
            action = played.record.actions[-1]
            after = betting.after(seat, action.type, action.to)
            costs[place] = action.amount / betting.pot
            if played.record.complete:
                children[place] = RACE if not after.street and len(after.stacks) == 2 else HAND_OVER
            elif played.record.street == hand.record.street:
                children[place] = self.add(played, after)
            else:
                children[place] = self._add_round(after.next_round())
        kind, choosable = _kind(betting, seat), [place in offered for place in menu.MENU]
        # To limp first in gains a good player nothing, and would halve the training of the raise.
        choosable[menu.STAY] &= kind != OPENING
        situation = self._number(betting.situation(seat)) if len(offered) > 1 else 0
        actor = list(betting.stacks).index(seat)
        return situation, betting.street, actor, kind, choosable, children, costs

    def _add_round(self, betting: Betting) -> int:
        seats, past = list(betting.stacks), _renumbered(betting)
        if len(seats) > MOST_PLAYERS:
            return HAND_OVER
        depth = _STEP ** max(round(log(betting.depth(min(seats)), _STEP)), -2)
        key = len(seats), betting.field, past, depth
        if key not in self._known:
            hand = self._deal_round(len(seats), betting.street, depth)
            stacks = {number: seat.stack for number, seat in hand.record.seats.items()}
            pot, blind = hand.record.pot, hand.record.stakes.big_blind
            usual = replace(betting, stacks=stacks, bets=dict.fromkeys(stacks, 0), past=past)
            usual = replace(usual, pot=pot, opening_pot=pot, blind=blind)
            self._known[key] = self.add(hand, usual)
        return self._known[key]

    def _deal_round(self, seats: int, street: int, depth: float) -> Hand:
        """A hand that was checked down to a street. Antes make the pot up to its size."""
        if self.game.fixed_limit:
            blind, stack = min(round(_POT / depth), _POT // seats), 100 * _POT
        else:
            blind, stack = _BLIND, round(depth * _POT)
        hand = _deal(self.game, seats, stack + _POT // seats, blind, _POT // seats - blind)
        while hand.record.street != STREETS[street]:
            hand.act(Move(hand.legal_actions()[1].type))
        return hand

    def _number(self, situation: Situation) -> int:
        line, depth, size = situation
        key = line, round(log(depth, _STEP)), round(2 * log(size or 1e-3, 2))
        if key not in self._numbers:
            self._numbers[key] = len(self.situations)
            self.situations.append(situation)
        return self._numbers[key]


def _kind(betting: Betting, seat: int) -> int:
    if betting.street or len(betting.raisers) > 1 or betting.bet >= betting.stacks[seat] / 8:
        return ORDINARY
    return ENTERING if betting.entered or betting.positions[seat] < BUTTON else OPENING


def _likeness(hand: Hand, betting: Betting) -> Hashable:
    """The same for two points in a round from which play would go on much alike."""
    waiting, raisers = hand.betting.waiting, betting.raisers
    seats = tuple(
        (
            _roughly(bet),
            waiting.index(seat) if seat in waiting else None,
            seat in raisers,
            "entered"
            if seat in betting.entered
            else None
            if betting.past
            else betting.positions[seat],
        )
        for seat, bet in betting.bets.items()
    )
    opener = betting.positions[raisers[0]] if len(raisers) == 1 and not betting.past else None
    chips = _roughly(betting.pot), betting.blind, betting.stacks[waiting[0]], betting.antes
    story = betting.field, _renumbered(betting), betting.multiway, opener
    return seats, chips, story, len(raisers), betting.callers


def _roughly(chips: int) -> int:
    return round(log(chips + 1, 1.2))


def _renumbered(betting: Betting) -> tuple[Recap, ...]:
    """The past rounds, with each seat that is still in named by its place."""
    places: dict[int | None, int] = {seat: place for place, seat in enumerate(betting.stacks)}
    return tuple(Recap(wagers, places.get(seat)) for wagers, seat in betting.past)


def _offered(hand: Hand, betting: Betting, seat: int) -> dict[int, Move]:
    """By place on the menu, each different move once. Rare and crowded pots are cut short."""
    moves = menu.moves(betting, seat, hand.legal_actions())
    entered, raises = len(betting.entered & betting.stacks.keys()), len(betting.raisers)
    is_cold = seat not in betting.entered and moves[menu.FOLD] != moves[menu.STAY]
    wagers: tuple[int, ...] = (menu.LARGE, menu.SMALL, menu.ALL_IN)
    if betting.game.fixed_limit:
        wagers = (menu.SMALL,) if entered <= 2 or raises + entered <= 4 else ()
    elif entered >= 3 and raises + entered > 4:
        wagers = (menu.ALL_IN,)
    places = {moves[place]: place for place in (*wagers, menu.FOLD, menu.STAY)}
    if is_cold and entered + max(raises, 1) + (betting.bet == betting.stacks[seat]) > 4:
        places = {moves[menu.FOLD]: menu.FOLD}
    return {place: move for move, place in places.items()}


def _deal(game: Game, seats: int, stack: int, blind: int, ante: int) -> Hand:
    """The last seat has the button, so the seats are numbered in their order after the flop."""
    stakes = Stakes("fixed_limit" if game.fixed_limit else "no_limit", blind // 2, blind, ante)
    players = {seat: Player(str(seat), str(seat), None) for seat in range(seats)}
    blinds = blinds_after(players, button=seats - 1)
    posts: list[Post] = antes_and_blinds(stakes, players, blinds)
    deal = Deal.shuffled(list(players), Random(0))
    return Hand.start(stakes, players, dict.fromkeys(players, stack), blinds, posts, deal)
