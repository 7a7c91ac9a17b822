"""PokerKit as the referee of a hand with house rules.

It is told where the blinds are, what was owed and what each seat wishes, and works out the posts
for itself. A missed big blind is its negative blind, and a dead post is its untrimmed ante.
"""

from collections import deque
from itertools import compress
from typing import NamedTuple

from tests.holdem.hand.referee import DIFFERENCES, Referee, game

HOUSE_DIFFERENCES = {
    "straddle_raise": "doesn't count a straddle as the size of a full raise",
    "dead_chips_first": "takes a short stack's dead chips before its live blind",
    "short_ante": "makes every ante dead if one is",
    "first_turn": "starts with a button who has posted, if antes left the blinds nothing",
    "idle_option": "passes over a missed big blind whom nobody can outbet",
    "folded_post": "has the last player with chips match a post that was folded",
    **DIFFERENCES,
}


class House(NamedTuple):
    """The seats concerned. Those that wish for a thing are listed only if the table allows it."""

    small_blind: int | None
    big_blind: int
    missed: dict[int, str]
    straddle: set[int]
    run_it_twice: set[int]


class HouseReferee(Referee):
    def __init__(self, stakes, seats, stacks, deal, house):
        self.house, self.forfeited = house, 0
        super().__init__(stakes, seats, stacks, deal)

    def _start(self, stacks):
        stakes, seats, straddler = self.stakes, self.seats, self._straddler(stacks)
        ante = stakes.ante if stakes.ante_by == "everyone" else 0
        self.last_blind = seats.index(self.house.big_blind if straddler is None else straddler)
        self.opening_bet = stakes.big_blind * (1 if straddler is None else 2)
        blinds = [self.opening_bet if seat == straddler else self._live(seat) for seat in seats]
        dead = []
        for seat, blind in zip(seats, blinds, strict=True):
            owed, left = self._dead(seat), max(stacks[seat] - ante, 0)
            dead.append(min(owed, max(left - abs(blind), 0)))
            if dead[-1] < min(owed, left):
                self.excused.add("dead_chips_first")
        antes, order = [ante + chips for chips in dead], -1 if len(seats) == 2 else 1
        state = game(stakes, antes[::order], blinds[::order], trims_antes=not any(dead))(
            [stacks[seat] for seat in seats], len(seats)
        )
        if any(dead) and min(stacks.values()) < ante:
            self.excused.add("short_ante")
            state.get_effective_ante = dead.__getitem__  # which by now only shapes the pots
        return state

    def _missed(self, seat):
        is_forgiven = seat == self.house.big_blind or len(self.seats) == 2
        return None if is_forgiven else self.house.missed.get(seat)

    def _live(self, seat):
        if seat == self.house.big_blind:
            return self.stakes.big_blind
        if seat == self.house.small_blind:
            return self.stakes.small_blind
        return -self.stakes.big_blind if self._missed(seat) == "both_blinds" else 0

    def _dead(self, seat):
        if seat == self.house.big_blind and self.stakes.ante_by == "big_blind":
            return self.stakes.ante
        return self.stakes.small_blind if self._missed(seat) else 0

    def _straddler(self, stacks):
        stakes, seats = self.stakes, self.seats
        seat = seats[(seats.index(self.house.big_blind) + 1) % len(seats)]
        chips = stacks[seat] - (stakes.ante if stakes.ante_by == "everyone" else 0)
        allowed = len(seats) > 2 and not self._is_limit and not self._missed(seat)
        wishes = seat in self.house.straddle
        return seat if allowed and wishes and chips > 2 * stakes.big_blind else None

    def _order_the_first_round(self):
        super()._order_the_first_round()
        state, count = self.state, len(self.seats)
        order = [(self.last_blind + step) % count for step in range(1, count + 1)]
        actors = list(state.actor_indices)
        posts = [self._live(seat) < 0 for seat in self.seats]
        blinds_are_empty = not any(state.bets[player] for player in order if not posts[player])
        if blinds_are_empty and posts[-1] and actors != sorted(actors, key=order.index):
            self.excused.add("first_turn")
            actors.sort(key=order.index)
        for player in order:
            later = [other for other in actors if order.index(other) > order.index(player)]
            if posts[player] and state.stacks[player] and player not in actors and later:
                self.excused.add("idle_option")
                actors.insert(actors.index(later[0]), player)
        state.actor_indices = deque(actors)

    def _amendments(self):
        return [*super()._amendments(), ("straddle_raise", self._by_a_whole_straddle)]

    def _by_a_whole_straddle(self, offer):
        """Only until someone has raised by as much, after which it asks for that too."""
        state, player = self.state, self.state.actor_index
        if not offer.span or max([self.stakes.big_blind, *self._raises]) >= self._full_bet:
            return None
        least = min(self.totals[-1] + self._full_bet, state.bets[player] + state.stacks[player])
        return offer._replace(span=(least, max(least, offer.span[1])))

    def _deal_on(self):
        player = self.state.actor_index
        if player is not None and not self._others_with_chips(player):
            self._take_folded_posts_down()
        super()._deal_on()

    def _take_folded_posts_down(self):
        """To the largest live bet. One post gets the rest back, but two have matched each other."""
        state = self.state
        level = max(compress(state.bets, state.statuses))
        above = {player: bet - level for player, bet in enumerate(state.bets) if bet > level}
        for player, chips in above.items():
            self.excused.add("folded_post")
            self._put_in(player, -chips)
            if len(above) > 1:
                state.stacks[player] -= chips
                self.forfeited += chips

    def _with_forfeits(self, pots):
        if not self.forfeited:
            return pots
        *others, (amount, winners) = pots
        return [*others, (amount + self.forfeited, winners)]

    def _runouts_wished_by(self, player):
        return 2 if self.seats[player] in self.house.run_it_twice else 1
