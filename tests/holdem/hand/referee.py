"""PokerKit as an outside referee, with the places where its rules are not ours.

Each difference is recognised from the hand as PokerKit holds it, never by asking our engine, and
comes with the one answer that our rule gives there. So nothing is skipped: a hand is compared to
its last chip, however many differences it meets.
"""

import warnings
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from pokerkit import (
    Automation,
    BettingStructure,
    FixedLimitTexasHoldem,
    Mode,
    NoLimitTexasHoldem,
    StandardHighHand,
)

DIFFERENCES = {
    "short_big_blind": "lowers the call and the raise after a short big blind",
    "reopens": "reopens the betting when a round's first bet or raise is a short all-in",
    "stays_closed": "can keep the betting closed after three short all-ins",
    "limit_cap": "doesn't count the big blind toward the limit cap",
    "half_bet": "has no half-bet rule",
    "odd_chips": "gives every odd chip to the first winner",
    "merged_pots": "merges pots with the same winners before splitting",
    "lone_check": "may ask the last player with chips to check",
    "equal_blinds": "lets the big blind act first heads-up when the blinds are equal",
}

_AUTOMATIONS = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.CHIPS_PULLING,
)


class PotLimitTexasHoldem(NoLimitTexasHoldem):
    betting_structure = BettingStructure.POT_LIMIT


class RememberedHand(StandardHighHand):
    """PokerKit's own ranking, which it would otherwise work out again for every pot and player."""

    @classmethod
    def from_game(cls, hole_cards, board_cards=()):
        return _best_of(tuple(hole_cards), tuple(board_cards))


_best_of = lru_cache(StandardHighHand.from_game)


class Offer(NamedTuple):
    """Who is to act, the chips that a call takes, and the least and most for a bet or raise."""

    seat: int
    call: int
    span: tuple[int, int] | None


class Referee:
    """One hand in PokerKit. `seats` runs from the button's left, as PokerKit's players do."""

    def __init__(self, stakes, seats, stacks, deal):
        self.stakes, self.seats, self.board = stakes, seats, [*deal.board, *deal.spare]
        self.excused = set()
        self.opening_bet = stakes.big_blind
        self.state = state = self._start(stacks)
        # Amounts are compared before they are played, and a few that we allow it would refuse.
        state.verify_completion_betting_or_raising_to = lambda amount: amount
        self.totals = [self.opening_bet]  # the total to match, after each wager of this round
        self.acted = set()
        for player, seat in enumerate(seats):
            state.deal_hole("".join(deal.hole_cards[seat]), player)
        self._order_the_first_round()
        self._deal_on()

    def offer(self):
        """PokerKit's offer to the player to act, amended where our rules differ."""
        if self.state.actor_index is None:
            return None
        offer = self._its_offer()
        for name, amend in self._amendments():
            amended = amend(offer) or offer
            if amended != offer:
                self.excused.add(name)
            offer = amended
        return offer

    def play(self, kind, to):
        state = self.state
        self.acted.add(state.actor_index)
        if kind == "fold":
            with warnings.catch_warnings(action="ignore"):  # of a fold when checking is free
                state.fold()
        elif to <= max(state.bets):
            state.check_or_call()
        else:
            blind_was_short = max(state.bets) < self.totals[-1]
            state.complete_bet_or_raise_to(to)
            if blind_was_short:  # it took our call for a raise, or our raise for a larger one
                raised_by = max(0, to - self.stakes.big_blind)
                state.completion_betting_or_raising_amount = raised_by
                state.completion_betting_or_raising_count = int(raised_by > 0)
            if kind != "call":
                self.totals.append(to)
        self._deal_on()

    def final_stacks(self):
        """PokerKit's stacks once the pots are paid, amended where it splits them differently."""
        state = self.state
        pots = [
            (pot.amount, [self._winners(pot, board) for board in state.board_indices])
            for pot in state.pots
        ]
        merged = [
            (sum(amount for amount, _ in run), winners)
            for winners, run in groupby(pots, key=lambda pot: pot[1])
        ]
        while state.can_kill_hand():
            state.kill_hand()
        while state.can_push_chips():
            state.push_chips()
        assert not state.status
        its_way = self._shares(merged, one_each=False)
        one_each = self._shares(merged, one_each=True)
        our_way = self._shares(pots, one_each=True)
        if its_way != one_each:
            self.excused.add("odd_chips")
        if one_each != our_way:
            self.excused.add("merged_pots")
        won = self._shares(self._with_forfeits(pots), one_each=True)
        return {
            seat: state.stacks[player] - its_way[player] + won[player]
            for player, seat in enumerate(self.seats)
        }

    def _start(self, stacks):
        stakes = self.stakes
        blinds = stakes.small_blind, stakes.big_blind
        return game(stakes, stakes.ante, blinds)([stacks[n] for n in self.seats], len(self.seats))

    def _order_the_first_round(self):
        equal_blinds = len(self.seats) == 2 and self.stakes.small_blind == self.stakes.big_blind
        if equal_blinds and list(self.state.actor_indices) == [0, 1]:
            self.excused.add("equal_blinds")
            self.state.actor_indices.rotate()

    def _amendments(self):
        return [
            ("short_big_blind", self._with_a_full_big_blind),
            ("reopens", self._closed_by_a_short_opener),
            ("stays_closed", self._reopened_by_three_short_all_ins),
            ("limit_cap", self._capped_preflop),
            ("half_bet", self._by_the_half_bet_rule),
        ]

    def _with_forfeits(self, pots):
        return pots

    def _runouts_wished_by(self, player):
        return None

    def _deal_on(self):
        state = self.state
        while True:
            if (player := state.actor_index) is not None:
                if self._others_with_chips(player) or state.checking_or_calling_amount:
                    return
                self.excused.add("lone_check")
                state.check_or_call()
            elif state.card_burning_status:
                state.burn_card("??")
            elif count := state.board_dealing_count:
                state.deal_board("".join(self.board.pop(0) for _ in range(count)))
                self.totals, self.acted = [0], set()
            elif (player := next(state.runout_count_selector_indices, None)) is not None:
                state.select_runout_count(self._runouts_wished_by(player))
            elif state.showdown_indices:
                state.show_or_muck_hole_cards(True)
            else:
                return

    def _others_with_chips(self, player):
        state = self.state
        return [
            other
            for other in state.player_indices
            if other != player and state.statuses[other] and state.stacks[other]
        ]

    def _its_offer(self):
        state = self.state
        least = state.min_completion_betting_or_raising_to_amount
        span = least and (least, state.max_completion_betting_or_raising_to_amount)
        return Offer(self.seats[state.actor_index], state.checking_or_calling_amount, span)

    @property
    def _is_limit(self):
        return self.stakes.structure == "fixed_limit"

    @property
    def _full_bet(self):
        """The least that a full bet or raise adds in this round, at no-limit and pot-limit."""
        return self.stakes.big_blind if self.state.street_index else self.opening_bet

    @property
    def _raises(self):
        return [to - before for before, to in pairwise(self.totals)]

    def _with_a_full_big_blind(self, offer):
        """Ask again as if the player had already made up the full blind."""
        state, player = self.state, self.state.actor_index
        if max(state.bets) == self.totals[-1] or not self._others_with_chips(player):
            return None
        owed = self.stakes.big_blind - state.bets[player]
        if owed >= state.stacks[player]:
            return offer._replace(call=state.stacks[player], span=None)
        self._put_in(player, owed)
        amended = self._its_offer()._replace(call=owed)
        self._put_in(player, -owed)
        return amended

    def _put_in(self, player, chips):
        self.state.bets[player] += chips
        self.state.stacks[player] -= chips
        self.state.payoffs[player] -= chips

    def _closed_by_a_short_opener(self, offer):
        player, full_bet = self.state.actor_index, self._full_bet
        if self._is_limit or player not in self.acted or max(self._raises) >= full_bet:
            return None
        facing = self.totals[-1] - self.state.bets[player]
        return offer._replace(span=None) if facing < full_bet else None

    def _reopened_by_three_short_all_ins(self, offer):
        """Ask again with its running sum of short all-ins, which it restarts too soon, emptied."""
        state, player = self.state, self.state.actor_index
        if self._is_limit or player not in self.acted:
            return None
        full_raise = max(self._full_bet, *self._raises)
        last_three = self._raises[-3:]
        facing = self.totals[-1] - state.bets[player]
        if len(last_three) < 3 or max(last_three) >= full_raise or facing < full_raise:
            return None
        state.consecutive_short_all_in_amounts.clear()
        return self._its_offer()

    def _capped_preflop(self, offer):
        three_full_raises = self._raises == [self.stakes.big_blind] * 3
        if self._is_limit and self.state.street_index == 0 and three_full_raises:
            return offer._replace(span=None)
        return None

    def _by_the_half_bet_rule(self, offer):
        """Only in a limit round that has seen an all-in for less than a full bet."""
        state, player = self.state, self.state.actor_index
        size = state.street.min_completion_betting_or_raising_amount
        if not self._is_limit or all(raised_by == size for raised_by in self._raises):
            return None
        full = [total for total in self.totals[:1] if total]  # the big blind, preflop
        for total in self.totals[1:]:
            if total - max(full, default=0) >= size / 2:
                full.append(total)
        last_full, to_match = max(full, default=0), self.totals[-1]
        reach = [bet + stack for bet, stack in zip(state.bets, state.stacks, strict=True)]
        may_raise = (
            len(full) < 4
            and (player not in self.acted or state.bets[player] < last_full)
            and reach[player] > to_match
            and any(reach[other] > to_match for other in self._others_with_chips(player))
        )
        to = min(last_full + size, reach[player])
        return offer._replace(span=(to, to) if may_raise else None)

    def _winners(self, pot, board):
        if len(pot.player_indices) == 1:
            return list(pot.player_indices)
        hands = {player: self.state.get_hand(player, board, 0) for player in pot.player_indices}
        best = max(hands.values())
        return [player for player, hand in hands.items() if hand == best]

    def _shares(self, pots, one_each):
        won = [0] * len(self.seats)
        for amount, boards in pots:
            part, odd_part = divmod(amount, len(boards))
            for board, winners in enumerate(boards):
                each, odd = divmod(part + (0 if board else odd_part), len(winners))
                for player in winners:
                    won[player] += each
                for chip in range(odd):
                    won[winners[chip if one_each else 0]] += 1
        return won


def game(stakes, antes, blinds, trims_antes=True):
    bet = stakes.big_blind
    variant, *bets = {
        "no_limit": (NoLimitTexasHoldem, bet),
        "pot_limit": (PotLimitTexasHoldem, bet),
        "fixed_limit": (FixedLimitTexasHoldem, bet, 2 * bet),
    }[stakes.structure]
    rules = variant(_AUTOMATIONS, trims_antes, antes, blinds, *bets, mode=Mode.CASH_GAME)
    rules.hand_types = (RememberedHand,)
    return rules
