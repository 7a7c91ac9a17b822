"""Duplicate poker: each deal is played once from every seat, so the luck of the cards cancels."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec import Struct

from holdem.errors import InvalidInput
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import MAX_SEATS, blinds_after
from holdem.hand.posts import antes_and_blinds
from holdem.hand.record import HandRecord
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.players import Player
from holdem.simulation.entrants import ENTRANTS
from holdem.simulation.score import Score

# Players meet as strangers at the start of each session. That makes sessions independent, so a
# match comes out the same however they are shared among processes.
SESSION_DEALS = 200


class Match(Struct, frozen=True):
    players: tuple[str, ...]  # names from ENTRANTS, which may repeat
    hands: int  # rounded up to whole deals
    seed: int
    stakes: Stakes = Stakes()
    big_blinds: int = 100  # every stack, at the start of every hand

    def __post_init__(self) -> None:
        if not 2 <= len(self.players) <= MAX_SEATS:
            raise InvalidInput(
                "players", f"Name 2 to {MAX_SEATS} players, not {len(self.players)}."
            )
        for name in self.players:
            if name not in ENTRANTS:
                raise InvalidInput("players", f"{name!r} is not one of {', '.join(ENTRANTS)}.")

    @property
    def deals(self) -> int:
        return -(-self.hands // len(self.players))

    @property
    def sessions(self) -> list["Session"]:
        return [
            Session(self, first, min(SESSION_DEALS, self.deals - first))
            for first in range(0, self.deals, SESSION_DEALS)
        ]


class Session:
    """Some of a match's deals, played in a row. `scores` are in the order of its players."""

    def __init__(self, match: Match, first_deal: int, deals: int) -> None:
        self.match = match
        self.deals = range(first_deal, first_deal + deals)
        self.scores = [Score(name, match.stakes.big_blind) for name in match.players]

    def run(self) -> list[Score]:
        for _ in self.hands():
            pass
        return self.scores

    def hands(self) -> Iterator[HandRecord]:
        """Play and score the hands one by one, for a caller who wants to look at them."""
        seats = range(len(self.scores))
        for number in self.deals:
            random = Random(f"{self.match.seed}/{number}")
            deal = Deal.shuffled(seats, random)
            # A new order each deal, or somebody would always have the maniac on their left.
            order = random.sample(self.scores, len(seats))
            # A seat's dice are duplicated with its cards, so the luck of mixing cancels too.
            dice = [random.getrandbits(64) for _ in seats]
            for shift in seats:
                yield self._play(deal, order[shift:] + order[:shift], [*map(Random, dice)])
            for score in self.scores:
                score.close_deal()

    def _play(self, deal: Deal, seated: Sequence[Score], dice: Sequence[Random]) -> HandRecord:
        stakes = self.match.stakes
        players = {seat: Player(str(seat), each.player, None) for seat, each in enumerate(seated)}
        reads = {seat: each.tally for seat, each in enumerate(seated)}
        stacks = dict.fromkeys(players, self.match.big_blinds * stakes.big_blind)
        blinds = blinds_after(players, button=0)
        posts = antes_and_blinds(stakes, players, blinds)
        hand = Hand.start(stakes, players, stacks, blinds, posts, deal)
        while hand.to_act is not None:
            player = players[hand.to_act]
            view = view_hand(hand, player.player_id)
            hand.act(ENTRANTS[player.name](view, reads, dice[hand.to_act]))
        for seat, tally in reads.items():
            tally.add(hand.record, seat)
        return hand.record
