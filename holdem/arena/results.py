"""Plays matches on any number of workers, and keeps their running totals."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple, TextIO, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from holdem.arena.entrants import name_of
from holdem.arena.faults import BotLog
from holdem.arena.match import Match, Session
from holdem.arena.score import Score, Sums
from holdem.arena.workers import parallel_map
from holdem.formats import phh
from holdem.hand.record import HandRecord
from holdem.hand.view import view_hand

_PROGRESS_SECONDS = 0.2


class Progress(NamedTuple):
    """What has happened since the last report, in sessions that may not be over."""

    hands: int
    faults: int


OnProgress: TypeAlias = Callable[[Progress], None]


class SessionResult(Struct):
    """One session's part of a match."""

    scores: list[Score]
    logs: list[BotLog]
    winnings: list[list[int]]
    history: str


class Curve:
    """Running sums after evenly spaced deals, thinned so that any match takes little memory."""

    MAX_POINTS = 400

    def __init__(self) -> None:
        self.latest = Sums()
        self._kept: list[Sums] = []
        self._every = 1

    def add(self, won: int) -> None:
        self.latest = self.latest.plus(won)
        if self.latest.deals % self._every == 0:
            self._kept.append(self.latest)
        if len(self._kept) == self.MAX_POINTS:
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
        self.logs = [BotLog(name, match.strict) for name in names]
        self.curves = [Curve() for _ in names]  # adjusted, in mills

    @property
    def hands(self) -> int:
        return self.scores[0].tally.hands

    def add(self, played: SessionResult) -> None:
        for player, curve in enumerate(self.curves):
            self.scores[player].merge(played.scores[player])
            self.logs[player].merge(played.logs[player])
            for deal in played.winnings:
                curve.add(deal[player])

    def play(
        self,
        workers: int = 1,
        history: TextIO | None = None,
        on_progress: OnProgress = lambda _: None,
    ) -> "Results":
        """`on_progress` is called a few times a second, and after each session."""
        sessions = side_by_side([self.match], workers, on_progress, history is not None)
        with closing(sessions):
            for (played,) in sessions:
                self.add(played)
                if history is not None:
                    history.write(played.history)
                on_progress(Progress(0, 0))
        return self

    def report(self) -> dict[str, Any]:
        """What `holdem simulate --json` prints."""
        match, players = self.match, zip(self.scores, self.logs, strict=True)
        return {
            "hands": self.hands,
            "structure": match.stakes.structure,
            "stack": match.big_blinds,
            "blinds": [match.stakes.small_blind, match.stakes.big_blind],
            "seed": match.seed,
            "players": [score.report() | log.report() for score, log in players],
        }


def side_by_side(
    matches: Sequence[Match], workers: int, on_progress: OnProgress, history: bool = False
) -> Generator[list[SessionResult]]:
    """The first session of each of these matches, which are equally long, then the second..."""
    work = partial(_play_each, matches, history)
    return parallel_map(work, matches[0].first_deals, workers, on_progress)


def _play_each(
    matches: Sequence[Match], history: bool, first_deal: int, on_progress: OnProgress
) -> list[SessionResult]:
    return [_play(Session(match, first_deal), history, on_progress) for match in matches]


def _play(session: Session, history: bool, on_progress: OnProgress) -> SessionResult:
    texts = []
    reported, reported_at = Progress(session.hand_number, 0), perf_counter()

    def report() -> None:
        nonlocal reported, reported_at
        faults = sum(sum(log.faults.values()) for log in session.logs)
        on_progress(Progress(session.hand_number - reported.hands, faults - reported.faults))
        reported, reported_at = Progress(session.hand_number, faults), perf_counter()

    with closing(session.hands()) as records:
        for record in records:
            if history:
                texts.append(_face_up(record, session))
            if perf_counter() - reported_at > _PROGRESS_SECONDS:
                report()
    report()
    return SessionResult(session.scores, session.logs, session.winnings, "".join(texts))


def _face_up(record: HandRecord, session: Session) -> str:
    """As PHH, with everyone's cards, since it is for whoever ran the match."""
    match, seats = session.match, list(record.seats.values())
    table = f"{match.seed}/{'/'.join(map(name_of, match.players))}"  # a hand's id is made of it
    view = replace(view_hand(record, None, table), number=session.hand_number, seats=seats)
    return phh.write(view, "Arena", len(seats))
