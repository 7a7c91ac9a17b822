"""The numbers of one decision, which its grade and its words are made from."""

from collections.abc import Mapping
from functools import cached_property

from holdem.bots.analysis.runouts import ranks_now
from holdem.bots.prizes import Prizes
from holdem.cards import RANK_OF
from holdem.coach.advice import in_the_pot, opponents, range_equity
from holdem.equity.draws import draws
from holdem.equity.holdings import PERCENTILES, Range, index_of, possible
from holdem.hand.actions import WAGERS, Call, Move, Wager
from holdem.hand.positions import clockwise
from holdem.hand.view import HandView

_GOOD_HANDS = 0.2  # the best so many of all starting hands


class Facts:
    def __init__(self, view: HandView, ranges: Mapping[int, Range], prizes: Prizes | None) -> None:
        assert view.you is not None
        self.view, self.ranges, self.prizes = view, ranges, prizes
        self.cards, self.holding = view.you.cards, index_of(view.you.cards)
        self.own = own = view.seat(view.you.seat)
        self.opponents = [view.seat(seat) for seat in opponents(view)]
        self.rivals = [view.seat(seat) for seat in in_the_pot(view)]
        self.equity = range_equity(view, ranges)

        _, stay, *bolder = view.legal_actions
        self.stay = Move(stay.type)
        self.wager = bolder[0] if bolder and isinstance(bolder[0], Wager) else None
        self.call = stay.amount if isinstance(stay, Call) else 0
        self.pot = view.pot_for(own, self.call)  # what there is to win, before any call
        self.price = self.call / (self.pot + self.call)
        # The most that anyone could match, as a total for this round.
        self.depth = min(own.bet + own.stack, max(s.bet + s.stack for s in self.opponents))
        self.round = [action for action in view.actions if action.street == view.street]
        self.wagers = [action for action in self.round if action.type in WAGERS]

    @property
    def matched_pot(self) -> int:
        """The pot without what the player has yet to match, but with the blinds."""
        matched = max(self.own.bet, 0 if self.view.board else self.view.big_blind)
        return self.view.pot - sum(max(seat.bet - matched, 0) for seat in self.view.seats)

    @property
    def is_multiway(self) -> bool:
        return len(self.rivals) > 1

    @property
    def behind(self) -> int:
        """The opponents who have still to act in this round, if the player checks or calls."""
        since = self.wagers[-1].turn if self.wagers else 0
        acted = {action.seat for action in self.round if action.turn >= since}
        return sum(s.status == "active" and s.seat not in acted for s in self.opponents)

    @property
    def has_position(self) -> bool:
        """After the flop, the player is the last to act."""
        playing = [s.seat for s in (self.own, *self.opponents) if s.status == "active"]
        return clockwise(playing, self.view.button)[-1] == self.own.seat

    @property
    def is_last_bet(self) -> bool:
        """No later street will be bet."""
        return self.view.street == "river" or self.own.bet + self.call >= self.depth

    @property
    def is_good_start(self) -> bool:
        return bool(PERCENTILES[self.holding] <= _GOOD_HANDS)

    @cached_property
    def outs(self) -> int:
        """The cards that would make a straight or a flush."""
        return len({card for draw in draws(self.cards, self.view.board) for card in draw.outs})

    @cached_property
    def has_the_nuts(self) -> bool:
        """No holding is better, as the board stands."""
        board = self.view.board
        if not board:
            return all(RANK_OF[card] == RANK_OF["As"] for card in self.cards)
        ranks = ranks_now(board)
        return bool(ranks[self.holding] >= (ranks * possible(self.cards)).max())

    @property
    def is_certain_split(self) -> bool:
        """No holding can improve on the board."""
        board = self.view.board
        return bool(board) and len(set(ranks_now(board)[possible(board)])) == 1

    @property
    def has_side_pot(self) -> bool:
        """If the player calls."""
        stake = self.own.committed + self.call
        return any(s.status == "all_in" and s.committed < stake for s in self.rivals)

    def chips_for(self, move: Move) -> int:
        """What a move puts at risk. Chips that nobody can match are not counted."""
        if move.to is None:
            return self.call if move.type == "call" else 0
        return max(min(move.to, self.depth) - self.own.bet, self.call)

    def size_of(self, move: Move) -> float:
        """Of a bet or raise, in pots."""
        return (self.chips_for(move) - self.call) / (self.pot + self.call)

    def risk_premium(self, chips: int) -> float:
        """How many times more it hurts to lose so many chips than it helps to win them."""
        if self.prizes is None or not chips:
            return 1
        stacks = {seat.seat: seat.starting_stack for seat in self.view.seats}
        rival = max(self.rivals or self.opponents, key=lambda seat: (seat.committed, seat.stack))
        stake = self.own.committed + chips
        return self.prizes.bubble_factor(stacks, self.own.seat, rival.seat, stake)
