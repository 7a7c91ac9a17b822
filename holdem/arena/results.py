"""Plays matches on any number of workers, and keeps their running totals."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from typing import NamedTuple, TextIO

from msgspec import Struct
from msgspec.structs import replace

from holdem.arena.conduct import Conduct
from holdem.arena.entrants import Learner, name_of
from holdem.arena.match import Match, Session
from holdem.arena.processes.clock import now
from holdem.arena.processes.workers import in_order
from holdem.arena.score import Score, Sums
from holdem.formats import phh
from holdem.hand.record import HandRecord
from holdem.hand.view import view_hand

_NEWS_SECONDS = 0.2


class News(NamedTuple):
    """What has happened since the last news, in sessions that may not be over."""

    hands: int
    faults: int


class Played(Struct):
    """One session's part of a match."""

    scores: list[Score]
    conduct: list[Conduct]
    winnings: list[list[int]]
    history: str


class Curve:
    """Running sums after evenly spaced deals, thinned so that any match takes little memory."""

    MOST_POINTS = 400

    def __init__(self) -> None:
        self.latest = Sums()
        self._kept: list[Sums] = []
        self._every = 1

    def add(self, won: int) -> None:
        self.latest = self.latest.plus(won)
        if self.latest.deals % self._every == 0:
            self._kept.append(self.latest)
        if len(self._kept) == self.MOST_POINTS:
            self._kept, self._every = self._kept[1::2], 2 * self._every

    @property
    def points(self) -> list[Sums]:
        return self._kept + ([self.latest] if self.latest.deals % self._every else [])


class Results:
    """How a match stands. Its lists are in the order of the players."""

    def __init__(self, match: Match) -> None:
        self.match = match
        names = [name_of(entrant) for entrant in match.players]
        self.scores = [Score(name, match.stakes.big_blind) for name in names]
        self.conduct = [Conduct(name, match.strict) for name in names]
        self.curves = [Curve() for _ in names]  # adjusted, in mills

    @property
    def hands(self) -> int:
        return self.scores[0].tally.hands

    def add(self, played: Played) -> None:
        for player, curve in enumerate(self.curves):
            self.scores[player].merge(played.scores[player])
            self.conduct[player].merge(played.conduct[player])
            for deal in played.winnings:
                curve.add(deal[player])

    def play(
        self,
        workers: int = 1,
        history: TextIO | None = None,
        hear: Callable[[News], None] = lambda news: None,
    ) -> "Results":
        """Play the whole match. `hear` is called a few times a second, and after each session."""
        with closing(side_by_side([self.match], workers, hear, history is not None)) as sessions:
            for (played,) in sessions:
                self.add(played)
                if history is not None:
                    history.write(played.history)
                hear(News(0, 0))
        return self


def side_by_side(
    matches: Sequence[Match], workers: int, hear: Callable[[News], None], history: bool = False
) -> Generator[list[Played]]:
    """The first session of each of these matches, which are equally long, then the second..."""
    work, around = partial(_play_each, matches, history), partial(_all_kept, matches)
    return in_order(work, around, matches[0].first_deals, workers, hear)


@contextmanager
def _all_kept(matches: Sequence[Match]) -> Iterator[None]:
    with ExitStack() as stack:
        for entrant in (entrant for match in matches for entrant in match.players):
            if isinstance(entrant, Learner):
                stack.enter_context(entrant.kept())
        yield


def _play_each(
    matches: Sequence[Match], history: bool, first_deal: int, tell: Callable[[News], None]
) -> list[Played]:
    return [_play(Session(match, first_deal), history, tell) for match in matches]


def _play(session: Session, history: bool, tell: Callable[[News], None]) -> Played:
    texts = []
    told, told_at = News(session.hand_number, 0), now()

    def send_news() -> None:
        nonlocal told, told_at
        faults = sum(sum(conduct.faults.values()) for conduct in session.conduct)
        tell(News(session.hand_number - told.hands, faults - told.faults))
        told, told_at = News(session.hand_number, faults), now()

    with closing(session.hands()) as records:
        for record in records:
            if history:
                texts.append(_face_up(record, session))
            if now() - told_at > _NEWS_SECONDS:
                send_news()
    send_news()
    return Played(session.scores, session.conduct, session.winnings, "".join(texts))


def _face_up(record: HandRecord, session: Session) -> str:
    """As PHH, with everyone's cards, since it is for whoever ran the match."""
    match, seats = session.match, list(record.seats.values())
    table = f"{match.seed}/{'/'.join(map(name_of, match.players))}"  # a hand's id is made of it
    view = replace(view_hand(record, None, table), number=session.hand_number, seats=seats)
    return phh.write(view, "Arena", len(seats))
