"""What a move is worth if the opponents answer it by some model, and then the hand is checked down.

That is crude. But the difference that it finds between two models is a fair guide.
"""

from holdem.hand.actions import Move
from holdem.hand.view import HandView
from holdem.solver.blueprint.menu import FOLD, SMALL, STAY
from holdem.solver.blueprint.situations import Betting
from holdem.solver.equity import equity
from holdem.solver.holdings import HOLDINGS, Range, index_of, possible, shares
from holdem.solver.reading import Model, read_ranges

_RERAISE = 2.7  # times the wager


class Lookahead:
    def __init__(self, view: HandView, betting: Betting, model: Model) -> None:
        assert view.you is not None
        self._seat, self._holding = view.you.seat, index_of(view.you.cards)
        self._board, self._betting, self._model = view.board, betting, model
        self._ranges = read_ranges(view, model=model)
        del self._ranges[self._seat]
        self._unblocked = possible(HOLDINGS[self._holding])

    def worth(self, move: Move) -> float:
        """In chips from here on."""
        if move.type == "fold":
            return 0
        return self._of_staying() if move.to is None else self._of_wager(move, move.to)

    def _of_staying(self) -> float:
        betting, call = self._betting, self._betting.to_call(self._seat)
        # Before the flop, most of those who have yet to speak will fold.
        rivals = [
            held
            for seat, held in self._ranges.items()
            if betting.street or betting.bets.get(seat, betting.bet) >= betting.bet
        ]
        share = self._equity(rivals or list(self._ranges.values()))
        return share * (betting.pot_for(self._seat) + call) - call

    def _of_wager(self, move: Move, to: int) -> float:
        """The first opponent who does not fold is taken to play on alone."""
        before = self._betting
        betting = before.after(self._seat, move.type, to)
        all_in = [held for seat, held in self._ranges.items() if seat not in betting.stacks]
        worth, chance = 0.0, 1.0
        for seat in [seat for seat in self._ranges if seat in betting.stacks]:
            if before.bets[seat] == before.stacks[seat]:
                all_in.append(self._ranges[seat])
                continue
            often = self._model(betting, seat, self._board, self._ranges[seat])
            held = shares(self._ranges[seat] * self._unblocked)
            calls, raises = held * often[:, STAY], held * often[:, SMALL:].sum(axis=1)
            called = self._showdown(seat, to, [calls, *all_in])
            raised = self._showdown(seat, round(_RERAISE * to), [raises, *all_in])
            lost = min(to, before.stacks[seat]) - before.bets[self._seat]
            worth += chance * (calls.sum() * called + raises.sum() * max(raised, -lost))
            chance *= float(held @ often[:, FOLD])
        return worth + chance * before.pot * (self._equity(all_in) if all_in else 1)

    def _showdown(self, seat: int, to: int, ranges: list[Range]) -> float:
        betting = self._betting
        to = min(to, betting.stacks[seat], betting.stacks[self._seat])
        own, theirs = to - betting.bets[self._seat], to - betting.bets[seat]
        return self._equity(ranges) * (betting.pot + own + theirs) - own

    def _equity(self, ranges: list[Range]) -> float:
        return equity(self._holding, self._board, ranges)
