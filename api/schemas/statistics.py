"""A tracker's statistics, at one table and over all of a player's."""

from types import SimpleNamespace
from typing import Any, get_args

from api.schemas import inputs, terms
from api.schemas.outputs import (
    Field,
    Reply,
    balance,
    boolean,
    fraction,
    integer,
    many,
    number,
    string,
    term,
)
from api.schemas.pages import PeriodQuery
from holdem.hand.positions import Position
from holdem.statistics.totals import MIN_HANDS, GameKind, Selected, Statistics

GAME = terms.closed_enum("GameKindInput", get_args(GameKind), "Cash games, or tournaments.")
UNIT = "What amounts count: `chips`, `cents` of no named currency, or such as `USD_cents`."


def sources(default: str) -> inputs.Choice:
    kinds = terms.closed_enum(
        "SourceInput", ("played", "imported", "all"), "Played here, or imported."
    )
    return inputs.Choice("Only these hands.", kinds, load_default=default)


def unit_input() -> inputs.Text:
    pattern, shape = "(chips|cents|[A-Z]{3}(_cents)?)", "a `unit` such as chips or USD_cents"
    return inputs.Text("Only hands in this `unit`.", pattern, shape)


def _rate(description: str) -> Field:
    return fraction(f"{description}. Null if they never had the chance.", null=True)


class Basics(Reply):
    """How much a player has played, how loosely, and for what."""

    hands = integer("The complete hands that they were dealt into.")
    vpip = fraction(
        "Of the hands with a decision before the flop, the share with a call or raise; "
        "null with none.",
        null=True,
    )
    pfr = fraction(
        "Of the hands with a decision before the flop, the share with a raise; null with none.",
        null=True,
    )
    aggression_factor = number(
        "Bets and raises divided by calls, after the flop; null with no such call.", null=True
    )
    net = balance("Chips won less chips lost.")


class Tracked(Reply):
    """Win rates, all-in luck, and how often each play was made."""

    bb_per_100 = number(
        "Big blinds won in 100 hands, each hand at its own blinds; null with no hand.", null=True
    )
    bb_per_100_interval = many(
        number(), f"Its 95% interval, low then high; null under {MIN_HANDS} hands.", null=True
    )
    expected_net = number("All-in adjusted `net`: each pot of the `all_ins` is shared by equity.")
    all_ins = integer("Their showdowns where the betting ended before the river.")
    steal = _rate("How often they raised from the cutoff, button or small blind when first in")
    steal_chances = integer("The times that everyone folded to them there.")
    fold_to_steal = _rate("How often they folded a blind to a steal")
    fold_to_steal_chances = integer("The times that they faced one, not yet called or raised.")
    three_bet = _rate("How often they re-raised the first raise before the flop")
    three_bet_chances = integer("The hands in which they faced it, and could have raised.")
    fold_to_three_bet = _rate("How often they folded to a 3-bet of their own first raise")
    fold_to_three_bet_chances = integer("The times that they faced one, not yet raised.")
    four_bet = _rate("How often they raised a 3-bet")
    four_bet_chances = integer("The hands in which they faced one, and could have raised.")
    continuation_bet = _rate("How often they bet the flop as the last to raise before it")
    continuation_bet_chances = integer("Such flops on which their turn came before any bet.")
    fold_to_continuation_bet = _rate("How often they folded to a continuation bet")
    fold_to_continuation_bet_chances = integer("The times that they faced one, not yet raised.")
    check_raise = _rate("How often they raised after checking, on the flop, turn or river")
    check_raise_chances = integer("The streets where they checked, faced a bet and could raise.")
    went_to_showdown = _rate("How often they reached the showdown, having seen the flop")
    went_to_showdown_chances = integer("The flops that they saw, all-in or not.")
    won_at_showdown = _rate("How often they took any chips at the showdown")
    won_at_showdown_chances = integer("Their showdowns, shown or mucked.")


def figures(sums: Statistics, *schemas: type[Reply]) -> dict[str, Any]:
    """The fields of these schemas, for a reply that has others beside them."""
    return {name: getattr(sums, name) for each in schemas for name in each._declared_fields}


class PositionStats(Tracked, Basics):
    """How you have played from one position."""

    position = term(terms.POSITION)


class MyStats(Tracked, Basics):
    """How you have played, in all and by position."""

    up_to_date = boolean("False while some of your hands have yet to be counted. Ask again.")
    by_position = many(PositionStats, "Every position, from `early` to `big_blind`.")
    unit = string(f"Of `net`, `expected_net` and `all_ins`, which leave out other units. {UNIT}")
    units = many(string(), "All that you have played in, the most played first.")


def my_stats(sums: Selected, up_to_date: bool = True) -> SimpleNamespace:
    def over(*positions: Position) -> dict[str, Any]:
        total = Statistics.total(p.statistics for p in sums.parts if p.position in positions)
        return figures(total, Basics, Tracked)

    positions = get_args(Position)
    return SimpleNamespace(
        **over(*positions),
        by_position=[SimpleNamespace(position=each, **over(each)) for each in positions],
        up_to_date=up_to_date,
        unit=sums.unit,
        units=sums.units,
    )


class MyStatsQuery(PeriodQuery):
    game = inputs.Choice(
        "Only these hands. Without it, `net`, `expected_net` and `all_ins` are of cash games.",
        GAME,
    )
    source = sources("played")
    unit = unit_input()
    structure = inputs.Choice(
        "Only hands of this structure, those of mixed games included.", terms.STRUCTURE
    )
