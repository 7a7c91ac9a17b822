"""`holdem review`: statistics, leaks and the worst hands from files, with no server."""

import heapq
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any

import click
import msgspec
from msgspec.structs import asdict, replace

from api.cli.local import (
    BadUsage,
    LocalCommand,
    json_option,
    plot_option,
    progress_bar,
    workers_option,
    written,
)
from api.schemas import statistics, study
from api.text.plot import plot_winnings
from api.text.statistics import draw_my_stats
from api.text.study import draw_leaks, skipped_lines
from api.wall_clock import now
from holdem import solver
from holdem.arena.workers import parallel_map
from holdem.coach import decisions
from holdem.errors import InvalidInput
from holdem.formats.files import Skipped
from holdem.formats.imported import ImportedHand
from holdem.formats.transcript import printable
from holdem.hand.replay import views
from holdem.statistics.totals import StatsGroup, merged, selected
from holdem.study import files, leaks
from holdem.study.hands import OwnHandStats, Summary, winnings


@click.command(cls=LocalCommand)
@click.argument(
    "paths",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@click.option("--hero", metavar="NAME", help="Your name, for a file that does not tell.")
@click.option(
    "--reviews",
    type=click.IntRange(0),
    metavar="N",
    default=100,
    show_default=True,
    help="Review this many hands, the largest pots first.",
)
@workers_option
@plot_option
@json_option
def review(
    paths: tuple[Path, ...],
    hero: str | None,
    reviews: int,
    workers: int,
    plot: Path | None,
    as_json: bool,
) -> None:
    """Find the leaks in hands that you played elsewhere.

    A FILE is PokerStars or GGPoker text, Poker Now's CSV log, PHH, or a zip of these.
    """
    if reviews:
        solver.require()
    found = _Hands(reviews)
    found.read(paths, hero)
    sums = selected(found.parts) if found.has_cash_games else selected(found.parts, "tournament")
    with written(plot) as picture:
        if picture:
            oldest_first = sorted(found.summaries, key=attrgetter("played_at"))
            picture.write(plot_winnings(winnings(oldest_first, sums.game, sums.unit)))
    report: dict[str, Any] = {
        "hands": len(found.keys),
        "duplicates": found.duplicates,
        "unowned": len(found.keys) - len(found.summaries),
        "skipped_count": len(found.skipped),
        "skipped": list(map(asdict, found.skipped)),
        "stats": statistics.MyStats().dump(statistics.my_stats(sums)),
        "leaks": study.Leaks().dump(found.review(workers)),
    }
    click.echo(msgspec.json.format(msgspec.json.encode(report)) if as_json else _draw(report))


class _Hands:
    """It keeps a line for each hand, and the events only of those that it will review."""

    def __init__(self, reviews: int) -> None:
        self.keys: set[str] = set()
        self.summaries: list[Summary] = []
        self.skipped: list[Skipped] = []
        self.parts: list[StatsGroup] = []
        self.duplicates = 0
        self._reviews, self._reviewable = reviews, 0
        self._largest: list[tuple[float, str, Summary, ImportedHand]] = []

    @property
    def has_cash_games(self) -> bool:
        return any(part.game == "cash" for part in self.parts)

    def read(self, paths: Sequence[Path], hero: str | None) -> None:
        owned = set()
        for hand, own in self._each(paths, hero):
            self.duplicates += hand.key in self.keys
            self.keys.add(hand.key)
            if own and hand.key not in owned:
                owned.add(hand.key)
                self._add(hand, own)
        if not self.keys:
            first = self.skipped[0]
            raise BadUsage(f"No hand could be read. {first.file}:{first.line}: {first.reason}")
        if not self.summaries:
            raise BadUsage(f"You are in none of the {len(self.keys):,} hands. Give --hero NAME.")

    def review(self, workers: int) -> leaks.Leaks:
        chosen, reviewed = sorted(self._largest, reverse=True), []
        work = partial(_review, [hand for *_, hand in chosen])
        results = parallel_map(work, range(len(chosen)), workers, on_progress=lambda _: None)
        with closing(results), progress_bar(len(chosen)) as advance:
            for (*_, summary, _), found in zip(chosen, results, strict=True):
                reviewed.append((replace(summary, ev_loss=found.ev_loss), found.mistakes))
                advance(1, "reviewing")
        reviewed.sort(key=lambda each: -(each[0].ev_loss or 0))
        pending = self._reviewable - len(chosen)
        return leaks.leaks(reviewed, len(self.summaries), len(chosen), pending)

    def _each(
        self, paths: Sequence[Path], hero: str | None
    ) -> Iterator[tuple[ImportedHand, OwnHandStats | None]]:
        with progress_bar(len(paths)) as advance:
            for path in paths:
                name = printable(str(path))
                try:
                    with path.open("rb") as file:
                        for each in files.read(file, name, hero, now()):
                            if isinstance(each, Skipped):
                                self.skipped.append(each)
                            else:
                                yield each
                            advance(0, f"reading: {len(self.keys) // 100 * 100:,} hands")
                except (InvalidInput, OSError) as error:
                    self.skipped.append(Skipped(name, 1, str(error)))
                advance(1, name)

    def _add(self, hand: ImportedHand, own: OwnHandStats) -> None:
        self.summaries.append(summary := own.summary)
        self.parts.append(own.part)
        if len(self.parts) % 1000 == 0:
            self.parts = merged(self.parts)
        if not hand.why_no_review():
            self._reviewable += 1
            keep = heapq.heappush if len(self._largest) < self._reviews else heapq.heappushpop
            keep(self._largest, (summary.pot / summary.big_blind, hand.key, summary, hand))


def _review(hands: list[ImportedHand], index: int, on_progress: object) -> leaks.Findings:
    turns = views(hands[index].view())
    own_turns = [(view, action) for view, action in turns if view.legal_actions]
    return leaks.findings([decisions.review(view, action) for view, action in own_turns])


def _draw(report: dict[str, Any]) -> str:
    lines = [
        "{hands:,} hands, {duplicates:,} duplicates, {skipped_count:,} skipped.".format(**report)
    ]
    if report["unowned"]:
        lines.append(f"You were not found in {report['unowned']:,}. If you played, give --hero.")
    lines += [*skipped_lines(report), ""]
    return "\n".join(
        [*lines, draw_my_stats(report["stats"]), draw_leaks(report["leaks"], "site_id").rstrip()]
    )
