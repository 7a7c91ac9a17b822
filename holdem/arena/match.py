"""Duplicate poker: each deal is played once from every seat, so the luck of the cards cancels."""

from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from functools import partial
from itertools import chain
from random import Random

from msgspec import Struct

from holdem.arena.contestant import Contestant
from holdem.arena.entrants import ENTRANTS, Entrant, name_of
from holdem.arena.faults import BotLog
from holdem.arena.score import Score, adjusted_winnings
from holdem.bots.styles import require_playable
from holdem.errors import InvalidInput
from holdem.hand.actions import Move
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import MAX_SEATS, blinds_after
from holdem.hand.posts import antes_and_blinds
from holdem.hand.record import HandRecord
from holdem.hand.structures import Stakes
from holdem.hand.view import HandView, view_hand
from holdem.players import Player
from holdem.statistics.tally import add_hand

# Players meet as strangers at the start of each session. That makes sessions independent, so a
# match comes out the same however they are shared among processes.
SESSION_DEALS = 200

# Bots see these, so they are the same in every match: they must neither vary nor hint at the seed.
TABLE_ID = "0" * 20
STARTED_AT = datetime(2000, 1, 1, tzinfo=UTC)


class Match(Struct, frozen=True):
    players: tuple[Entrant, ...]  # they may repeat
    hands: int  # rounded up to whole deals
    seed: int
    stakes: Stakes = Stakes()
    big_blinds: int = 100  # every stack, at the start of every hand
    session_deals: int = SESSION_DEALS
    strict: bool = True  # the first fault ends the match
    amend: Callable[[HandView, Move], Move] | None = None  # for rules narrower than ours

    def __post_init__(self) -> None:
        require_player_count(len(self.players))
        for name in self.players:
            if isinstance(name, str) and name not in ENTRANTS:
                raise InvalidInput("players", f"{name!r} is not one of {', '.join(ENTRANTS)}.")
            require_playable(name, "players")

    @property
    def deals(self) -> int:
        return -(-self.hands // len(self.players))

    @property
    def first_deals(self) -> range:
        """Those that begin a session."""
        return range(0, self.deals, self.session_deals)

    @property
    def sessions(self) -> list["Session"]:
        return [Session(self, first) for first in self.first_deals]


class Session:
    """Some of a match's deals, played in a row. Its lists are in the order of the players."""

    def __init__(self, match: Match, first_deal: int) -> None:
        self.match = match
        self.deals = range(first_deal, min(first_deal + match.session_deals, match.deals))
        names = [name_of(entrant) for entrant in match.players]
        self.scores = [Score(name, match.stakes.big_blind) for name in names]
        self.logs = [BotLog(name, match.strict) for name in names]
        self.winnings: list[list[int]] = []  # for each deal: adjusted, in mills
        self.hand_number = first_deal * len(names)  # of the latest, in the whole match
        self._players = [Player(f"{n:020x}", name, None) for n, name in enumerate(names, 1)]

    def run(self) -> list[Score]:
        for _ in self.hands():
            pass
        return self.scores

    def hands(self) -> Generator[HandRecord]:
        """Play and score the hands one by one, for a caller who wants to look at them."""
        with ExitStack() as stack:
            # Each playing of a deal has its own line-up, so no copy of a bot sees the deal twice.
            players = list(zip(self.match.players, self.logs, strict=True))
            line_ups = [
                [stack.enter_context(closing(Contestant(*each))) for each in players]
                for _ in players
            ]
            for contestant in chain(*line_ups):  # so that they all load at once
                contestant.prepare()
            for number in self.deals:
                yield from self._play_deal(number, line_ups)
            for contestant in chain(*line_ups):
                contestant.finish()

    def _play_deal(self, number: int, line_ups: list[list[Contestant]]) -> Iterator[HandRecord]:
        seats = range(len(self.scores))
        random = Random(f"{self.match.seed}/{number}")
        deal = Deal.shuffled(seats, random)
        # A new order each deal, or somebody would always have the maniac on their left.
        order = random.sample(seats, len(seats))
        # A seat's random source is duplicated with its cards, so mixed strategies' luck cancels.
        rngs = [random.getrandbits(64) for _ in seats]
        seed, won = f"{self.match.seed}/{number}/runouts", [0] * len(seats)
        for shift, line_up in enumerate(line_ups):
            seated = order[shift:] + order[:shift]
            players = {seat: self._players[player] for seat, player in enumerate(seated)}
            in_session = number - self.deals.start + 1
            hand = start_hand(self.match.stakes, self.match.big_blinds, players, deal, in_session)
            self._play(hand, seated, line_up, [*map(Random, rngs)])
            for seat, mills in adjusted_winnings(hand.record, seed).items():
                won[seated[seat]] += mills
            yield hand.record
        self.winnings.append(won)
        for score, mills in zip(self.scores, won, strict=True):
            score.close_deal(mills)

    def _play(
        self, hand: Hand, seated: list[int], line_up: list[Contestant], rngs: list[Random]
    ) -> None:
        self.hand_number += 1
        for contestant in line_up:
            contestant.prepare()
            contestant.hand_number = self.hand_number
        reads = {seat: self.scores[player].tally for seat, player in enumerate(seated)}
        while (seat := hand.to_act) is not None:
            view = view_for(hand, self._players[seated[seat]])
            line_up[seated[seat]].take_turn(view, reads, rngs[seat], partial(self._act, hand, view))
        add_hand(hand.record, reads)
        for player in seated:
            if line_up[player].bot:
                line_up[player].learn(view_for(hand, self._players[player]))

    def _act(self, hand: Hand, view: HandView, move: Move) -> None:
        hand.act(self.match.amend(view, move) if self.match.amend else move)


def require_player_count(count: int) -> None:
    if not 2 <= count <= MAX_SEATS:
        raise InvalidInput("players", f"Name 2 to {MAX_SEATS} players, not {count}.")


def start_hand(
    stakes: Stakes, big_blinds: int, players: Mapping[int, Player], deal: Deal, number: int
) -> Hand:
    """With equal stacks, and the button at seat 0."""
    stacks = dict.fromkeys(players, big_blinds * stakes.big_blind)
    blinds = blinds_after(players, button=0)
    posts = antes_and_blinds(stakes, players, blinds)
    hand = Hand.start(stakes, players, stacks, blinds, posts, deal, number)
    hand.record.started_at = STARTED_AT
    return hand


def view_for(hand: Hand, player: Player) -> HandView:
    record = hand.record
    # Numbered within the hand, with the `turn_started` that a table adds for each turn.
    record.last_event_id = len(hand.outbox) + len(record.actions) + (not record.complete)
    return view_hand(hand, player.player_id, TABLE_ID)
