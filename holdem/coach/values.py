"""What every legal move is worth, from a plan that has only a few, and noisy values for those."""

from typing import NamedTuple

import numpy as np

from holdem.coach import estimates
from holdem.coach.facts import Facts
from holdem.coach.table_reading import as_the_river_began
from holdem.hand.actions import Move
from holdem.solver.endgame.river import solve_river
from holdem.solver.plans import Option, Plan

# How far each method's values may be out, as a share of the pot. Moves that a solved river or a
# blueprint mixes should be worth the same, and 19 times in 20 they are within 0.09. In a
# fixed-limit blueprint it is 0.2.
_ERRORS = {"solved": 0.08, "push_fold": 0.06, "blueprint": 0.12, "estimate": 0.2}
_LIMIT_BLUEPRINT_ERROR = 0.2
_OVERBET = 2  # pots; a plan knows little of how a larger wager is answered, unless it makes it
# A limp keeps most of what a raise would win, less some big blinds for never stealing the pot.
_LIMP_KEEPS, _LIMP_COSTS = 0.7, 0.2


class Value(NamedTuple):
    ev: float  # in chips from here on
    is_estimate: bool = False  # neither the plan's own figure, nor between two of those


class Values:
    """The plan's most frequent move is the `best`, and is worth `most`.

    In an equilibrium no move is better, and those that are mixed with it are as good. So a figure
    that says otherwise is noise: it is held to `most`, or to within the `margin` of error.
    """

    def __init__(self, facts: Facts, plan: Plan) -> None:
        self._facts, self._plan = facts, plan
        self.best = max(plan.options, key=lambda option: (option.frequency, option.ev or 0)).move
        self._mixed = {option.move for option in plan.options if option.frequency}
        self._known = {o.move: o.ev for o in plan.options if o.ev is not None}
        if plan.method == "blueprint" and facts.ends_the_betting and self.best.to is None:
            # The blueprint's figure is for many holdings, and the equity is that of this one.
            self._known[facts.stay] = estimates.of_staying(facts)
        self._options = {option.move: self._of_option(option) for option in plan.options}
        self.most = max(self._options[self.best].ev, 0)
        if plan.method == "estimate" and self.best.to:  # it wagers only with a hand that may stay
            self.most = max(self.most, self._of_staying().ev)
        is_limit = plan.method == "blueprint" and facts.view.structure == "fixed_limit"
        error = _LIMIT_BLUEPRINT_ERROR if is_limit else _ERRORS[plan.method]
        self.margin = error * max(facts.pot, self.most)
        if Move("fold") in self._mixed:
            self.most = min(self.most, self.margin)

    def of(self, move: Move) -> Value:
        move = self.as_option(move)
        ev, is_estimate = self._options.get(move) or self._off_the_plan(move)
        if move in self._mixed:
            ev = self.most if move == self.best else max(ev, self.most - self.margin)
        return Value(min(ev, self.most), is_estimate)

    def is_mixed(self, move: Move) -> bool:
        return self.as_option(move) in self._mixed

    def as_option(self, move: Move) -> Move:
        """Two wagers that both cover the opponents are the same."""
        chips = self._facts.chips_for
        alike = (m for m in self._options if m.type == move.type and chips(m) == chips(move))
        return next(alike, move)

    def _of_option(self, option: Option) -> Value:
        if option.move not in self._known:
            return self._between(option.move) if option.move.to else self._of_staying()
        value = Value(self._known[option.move])
        return value if option.frequency else self._if_called_lightly(option.move, value)

    def _off_the_plan(self, move: Move) -> Value:
        if move.to is None:
            return Value(0) if move.type == "fold" else self._of_staying()
        is_solved = self._plan.method == "solved" and self._facts.view.street == "river"
        value = self._solved_with(move) if is_solved else self._between(move)
        largest = max(each.to or 0 for each in self._mixed)
        return value if move.to < largest else self._if_called_lightly(move, value)

    def _of_staying(self) -> Value:
        facts = self._facts
        if facts.stay in self._known:
            return Value(self._known[facts.stay])
        ev = estimates.of_staying(facts)
        if (raising := max((v for m, v in self._known.items() if m.to), default=0)) > 0:
            ev = max(ev, _LIMP_KEEPS * raising - _LIMP_COSTS * facts.view.big_blind)
        return Value(ev, True)

    def _between(self, move: Move) -> Value:
        """From the sizes on either side. Checking or calling is the least of them."""
        facts, stay = self._facts, self._of_staying()
        sized = sorted((facts.chips_for(m), ev) for m, ev in self._known.items() if m.to)
        chips = facts.chips_for(move)
        if not sized or chips > sized[-1][0]:
            gain = estimates.of_wager(facts, move) - estimates.of_staying(facts)
            return Value(stay.ev + gain, True)
        sizes, evs = zip((facts.call, stay.ev), *sized, strict=True)
        return Value(float(np.interp(chips, sizes, evs)), stay.is_estimate and chips < sizes[1] / 2)

    def _solved_with(self, move: Move) -> Value:
        """The river is solved again, and the move falls as far short here as it does there."""
        view = self._facts.view
        solution = solve_river(view, as_the_river_began(view), trying=move)
        options = solution.plan(self._facts.holding).options
        evs = {option.move: option.ev or 0 for option in options}
        best = max(options, key=lambda option: option.frequency).move
        return Value(self.most - (evs[best] - evs[move]))

    def _if_called_lightly(self, move: Move, value: Value) -> Value:
        """A wild overbet looks cheap against a strategy that never meets one, and just folds."""
        if self._plan.method == "push_fold" or self._facts.size_of(move) <= _OVERBET:
            return value
        return min(value, Value(estimates.of_wager(self._facts, move), True))
