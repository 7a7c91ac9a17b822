"""How far the coach can be trusted: `python -m tests.bench.trust --help`."""

from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean, quantiles, stdev

import click
from msgspec.structs import replace

from holdem.arena.entrants import Guest
from holdem.arena.match import Match
from holdem.bots.analysis.limit import COACH, Limit
from holdem.coach.lesson import recommend
from holdem.hand.actions import STREETS
from tests.holdem.bots.luck import first_players_rates
from tests.holdem.bots.trials import MIXED
from tests.holdem.coach.cases import view_of_case
from tests.holdem.kit import recorded_hands


@click.group(context_settings={"show_default": True})
def main():
    """Each figure has its 95% margin."""


seed = click.option("--seed", default=1)
street = click.option("--street", "streets", multiple=True, default=STREETS)
spots = click.option("--spots", default=150, help="At most, for each street.")


def with_margin(figures, digits=0, scale=1):
    margin = 1.96 * stdev(figures) / sqrt(len(figures))
    return f"{scale * fmean(figures):.{digits}f} ± {scale * margin:.{digits}f} in {len(figures):,}"


def sample(street, count, seed):
    cases = [case for case in recorded_hands("pokerbench") if case["street"] == street]
    chosen = Random(seed).sample(cases, min(count, len(cases)))
    return sorted(chosen, key=lambda case: (case["board"][:3], str(case["actions"])))


@main.command()
@street
@spots
@seed
def pokerbench(streets, spots, seed):
    """How often the likeliest kind of move, of those offered, is that of PokerBench's solver."""
    for street in streets:
        right = []
        for case in sample(street, spots, seed):
            often = defaultdict(float)
            for option in recommend(view_of_case(case)).options:
                often[option.type] += option.frequency + 1e-9 * option.ev
            right.append(max(case["offered"], key=often.__getitem__) == case["right"])
        click.echo(f"{street}: {with_margin(right, scale=100)}")


@main.command()
@street
@spots
@seed
def errors(streets, spots, seed):
    """What the recommended move loses by a solve with four times the effort, in margins."""
    for street in streets:
        losses = []
        for case in sample(street, spots, seed):
            view = view_of_case(case)
            hint, better = recommend(view), recommend(view, limit=Limit(4 * COACH.effort))
            evs = {(option.type, option.to): option.ev for option in better.options}
            if (move := (hint.action.type, hint.action.to)) in evs:
                losses.append((max(evs.values()) - evs[move]) / view.big_blind / hint.margin)
        click.echo(
            f"{street}: 19 in 20 lose at most {quantiles(losses, n=20)[-1]:.2f} of the margin"
        )


class Pupil:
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
    """What posting every recommendation wins at the mixed table, and what it was promised."""
    pupil, rates, gaps = Pupil(), [], defaultdict(list)

    def settle(record):
        for view, move, ev in pupil.promises:
            own = view.seat(view.you.seat)
            if view.board and move.type != "fold":
                gap = (ev - (record.seats[own.seat].stack - own.stack)) / view.pot
                gaps[view.street].append(gap)
                if (move.to or 0) - own.bet > view.pot:
                    gaps["overbets"].append(gap)
        pupil.promises.clear()

    for session in Match((Guest("pupil", pupil), *MIXED[1:]), hands, seed).sessions:
        rates += first_players_rates(session, settle)
    click.echo(f"bb/100: {with_margin(rates)} deals of six hands")
    for name, figures in gaps.items():
        click.echo(f"Promised less won, in pots, {name}: {with_margin(figures, 2)}")


if __name__ == "__main__":
    main()
