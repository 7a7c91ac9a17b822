"""Deals at real tables with house rules. Each player's id is their seat number."""

from typing import NamedTuple

from holdem import Options, Script, Table
from holdem.hand.structures import STRUCTURES
from tests.holdem.helpers import BEST_TO_WORST, BOARD, cards, fold_round

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
BLINDS = [(5, 10), (5, 10), (1, 2), (2, 5), (10, 15), (10, 10), (50, 100)]
RULES = ("missed_blinds", "straddles", "mucking", "run_it_twice")
# In big blinds. Most corners lie within a few, so those depths come up most.
DEPTHS = [(1, 2, 4, 10, 200), (2, 3, 4, 50), (10, 30, 200), (200,)]
# Random cards seldom tie, and odd chips need a tie.
BOARDS = [()] * 4 + [("Ah", "Kd", "Qc", "Js", "Th")]
SECOND_BOARDS = [()] * 4 + [("9c", "9d", "9h", "9s", "Ad")]


class Dealt(NamedTuple):
    table: Table
    missed: dict[int, str]  # by seat, the blinds that were owed before the deal


def scripted_deal(
    stacks, missed=None, hands=BEST_TO_WORST, board=BOARD, second_board="", **options
):
    """The button is in seat 0, and with no chips in seat 1 there is no small blind.

    Everyone wishes for whatever the table allows.
    """
    table = _seated(size=len(stacks), seed=1, missed_blinds=bool(missed), **options)
    table.deal("0", Script(button=len(stacks) - 1))
    fold_round(table)
    for seat in table.seating.seats:
        seat.missed = (missed or {}).get(seat.seat)
        table.choose(seat.player_id, seat.seat, straddle=True)
    hole_cards = [
        cards(hand) if n else None for hand, n in zip(hands.split(), stacks, strict=False)
    ]
    boards = {"board": cards(board), "second_board": cards(second_board)}
    table.deal("0", Script(stacks=stacks, hole_cards=hole_cards, **boards))
    return Dealt(table, missed or {})


def random_deal(random, depths=DEPTHS, **options):
    """With any mix of house rules, and very uneven stacks."""
    table = _seated(**_random_options(random) | options)
    settings, seats = table.settings, table.seating.seats
    for _ in range(random.randint(1, 2)):  # so that blinds are missed
        table.deal("0")
        fold_round(table)
        _sit_out(table, random.sample(seats, random.randint(0, len(seats) - 2)))
    table.deal("0")
    fold_round(table)
    poster = table.seating.at(table.hand.record.big_blind.seat)
    _sit_out(table, [poster] if len(seats) > 2 and random.random() < 0.25 else [])
    for seat in seats:
        wishes = {wish: random.random() < 0.85 for wish in ("straddle", "muck", "run_it_twice")}
        table.choose(seat.player_id, seat.seat, **wishes)
    missed = {seat.seat: seat.missed for seat in seats if seat.missed}
    most = [depth * settings.big_blind + settings.ante for depth in random.choice(depths)]
    script = Script(
        stacks=[random.randint(1, random.choice(most)) for _ in seats],
        board=random.choice(BOARDS),
        second_board=random.choice(SECOND_BOARDS) if settings.run_it_twice else (),
    )
    table.deal("0", script)
    return Dealt(table, missed)


def _random_options(random):
    small_blind, big_blind = random.choice(BLINDS)
    return {
        "size": random.choice([2, 3, 3, 4, 4, 5, 6, 10]),
        "structure": random.choice(list(STRUCTURES)),
        "small_blind": small_blind,
        "big_blind": big_blind,
        "ante": random.choice([0, 1, big_blind, random.randint(1, 2 * big_blind)]),
        "ante_by": random.choice(["everyone", "big_blind"]),
        "seed": random.getrandbits(32),
        **{rule: random.random() < 0.6 for rule in RULES},
    }


def _seated(**options):
    table = Table.open("0", NAMES[0], Options(bots=0, sandbox=True, **options))
    for seat in range(1, table.settings.size):
        table.join(str(seat), NAMES[seat], seat)
    return table


def _sit_out(table, absent):
    for seat in table.seating.seats:
        table.sit_out(seat.player_id, seat.seat, seat in absent)
