"""How far the coach can be trusted: `python -m tests.bench.trust --help`."""

from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean, stdev
from zlib import crc32

import click
from msgspec.structs import replace

from holdem.arena.entrants import StatelessEntrant
from holdem.arena.match import Match
from holdem.arena.score import MILLS, adjusted_winnings
from holdem.coach.decisions import recommend
from holdem.hand.actions import STREETS
from tests.holdem.bots.luck import board_luck, first_players_rates
from tests.holdem.bots.trials import MIXED
from tests.holdem.coach.cases import view_of_case
from tests.holdem.helpers import recorded_hands


@click.group(context_settings={"show_default": True})
def main():
    """Each figure has its 95% margin."""


seed = click.option("--seed", default=1)
street = click.option("--street", "streets", multiple=True, default=STREETS)
spots = click.option("--spots", default=250, help="At most, for each street.")


def with_margin(figures, digits=0, scale=1):
    margin = 1.96 * stdev(figures) / sqrt(len(figures))
    return f"{scale * fmean(figures):.{digits}f} ± {scale * margin:.{digits}f} in {len(figures):,}"


def sample(street, count, seed):
    """From the half of the rows that is kept for measuring. The others may guide tuning."""
    kept = [case for case in recorded_hands("pokerbench") if crc32(case["name"].encode()) % 2]
    cases = [case for case in kept if case["street"] == street]
    chosen = Random(seed).sample(cases, min(count, len(cases)))
    return sorted(chosen, key=lambda case: (case["board"][:3], str(case["actions"])))


@main.command()
@street
@spots
@seed
def pokerbench(streets, spots, seed):
    """How the coach agrees with PokerBench's solver, and whether the margin covers the rest."""
    for street in streets:
        agrees, within_margin = [], []
        for case in sample(street, spots, seed):
            hint, often = recommend(view_of_case(case)), defaultdict(float)
            for option in hint.options:
                often[option.type] += option.frequency + 1e-9 * option.ev
            agrees.append(max(case["offered"], key=often.__getitem__) == case["right"])
            theirs = max((o.ev for o in hint.options if o.type == case["right"]), default=0)
            loss = max(option.ev for option in hint.options) - theirs
            within_margin.append(loss <= hint.margin * case["big_blind"])
        click.echo(f"{street}, the same kind of move: {with_margin(agrees, scale=100)}")
        click.echo(f"{street}, theirs is within the margin: {with_margin(within_margin, 0, 100)}")


class CoachFollower:
    """Does as the coach says, and notes what it was promised."""

    def __init__(self):
        self.promises = []

    def __call__(self, view, reads, random):
        # The arena hides the styles, and names its players for them.
        seats = [
            replace(seat, style=seat.name if seat.name in MIXED else None) for seat in view.seats
        ]
        hint = recommend(replace(view, seats=seats))
        (ev,) = [o.ev for o in hint.options if (o.type, o.to) == (hint.action.type, hint.action.to)]
        self.promises.append((view, hint.action, ev))
        return hint.action


@main.command()
@click.option("--hands", default=3000)
@seed
def follow(hands, seed):
    """What posting every recommendation wins at the mixed table, and what it was promised.

    Both have much of the luck of the cards to come taken out.
    """
    pupil, rates, gaps = CoachFollower(), [], defaultdict(list)

    def settle(record):
        all_ins = adjusted_winnings(record, str(seed))
        for view, move, ev in pupil.promises:
            own = view.seat(view.you.seat)
            if view.board and move.type != "fold":
                won = all_ins[own.seat] / MILLS + own.committed
                gap = (ev - won + board_luck(record, seed, view.street)[own.seat]) / view.pot
                gaps[view.street].append(gap)
                if (move.to or 0) - own.bet > view.pot:
                    gaps["overbets"].append(gap)
        pupil.promises.clear()

    for session in Match((StatelessEntrant("pupil", pupil), *MIXED[1:]), hands, seed).sessions:
        rates += first_players_rates(session, settle)
    click.echo(f"bb/100: {with_margin(rates)} deals of six hands")
    for name, figures in gaps.items():
        click.echo(f"Promised less won, in pots, {name}: {with_margin(figures, 2)}")


if __name__ == "__main__":
    main()
