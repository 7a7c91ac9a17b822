from collections import Counter

import pytest

from holdem import Options, Table, view_table
from holdem.errors import InvalidInput
from holdem.table.settings import MAX_STACK, Settings


def test_the_default_is_one_person_against_five_computer_players_at_no_limit():
    view = view_table(Table.open("ada", "Ada"), "ada")
    assert (view.stakes, view.settings.visibility) == ("5/10 No-Limit", "private")
    assert [(seat.kind, seat.stack) for seat in view.seats] == [
        ("human", 1000),
        *[("bot", 1000)] * 5,
    ]
    assert len({seat.name for seat in view.seats}) == 6


@pytest.mark.parametrize(
    ("given", "blinds_and_stack"),
    [
        ({"small_blind": 25}, (25, 50, 5000)),
        ({"big_blind": 5}, (2, 5, 500)),
        ({"big_blind": 1}, (1, 1, 100)),
        ({"small_blind": 10, "big_blind": 15}, (10, 15, 1500)),
        ({"small_blind": 10, "big_blind": 10}, (10, 10, 1000)),
        ({"starting_stack": 3}, (5, 10, 3)),
    ],
)
def test_what_is_not_given_follows_from_what_is(given, blinds_and_stack):
    settings = Settings.of(Options(**given))
    assert (settings.small_blind, settings.big_blind, settings.starting_stack) == blinds_and_stack


@pytest.mark.parametrize("structure", ["no_limit", "pot_limit", "fixed_limit"])
def test_a_table_deals_the_game_that_it_was_opened_for(structure):
    table = Table.open("ada", "Ada", Options(structure=structure))
    table.deal("ada")
    assert view_table(table, None).hand.structure == structure


@pytest.mark.parametrize(
    ("given", "blinds"),
    [({}, (6, 16)), ({"limit_small_blind": 10, "limit_big_blind": 15}, (10, 15))],
)
def test_the_limit_blinds_are_twice_the_others_unless_they_are_given(given, blinds):
    settings = Settings.of(Options(structure="mixed", small_blind=3, big_blind=8, **given))
    assert (settings.limit_small_blind, settings.limit_big_blind) == blinds


def test_a_table_has_the_name_that_it_is_given_or_else_one_of_two_words():
    assert Settings.of(Options(name="Friday")).name == "Friday"
    assert len(Settings.of(Options()).name.split()) == 2


def test_the_stakes_of_a_mixed_table_name_both_games_and_the_ante():
    table = Table.open("ada", "Ada", Options(structure="mixed", ante=1))
    assert view_table(table, None).stakes == "5/10 No-Limit and 20/40 Limit, ante 1"


def test_listed_styles_set_the_number_of_bots_and_take_the_highest_seats():
    table = Table.open("ada", "Ada", Options(bot_styles=("loose_passive", "tight_passive")))
    assert [(seat.seat, seat.label) for seat in table.seating.seats] == [
        (0, None),
        (4, "Loose passive"),
        (5, "Tight passive"),
    ]


def test_drawn_styles_are_spread_evenly():
    styles = Counter(Settings.of(Options(size=10)).bot_styles)
    assert sorted(styles.values()) == [2, 2, 2, 3]


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"size": 1}, "size"),
        ({"size": 11}, "size"),
        ({"size": 3, "bots": 3}, "bots"),
        ({"size": 2, "bot_styles": ("loose_passive",) * 2}, "bot_styles"),
        ({"bots": 2, "bot_styles": ("loose_passive",)}, "bot_styles"),
        ({"bot_styles": ("wild",)}, "bot_styles"),
        ({"structure": "stud"}, "structure"),
        ({"visibility": "secret"}, "visibility"),
        ({"small_blind": 11, "big_blind": 10}, "small_blind"),
        ({"big_blind": 2.5}, "big_blind"),
        ({"small_blind": 0}, "small_blind"),
        ({"starting_stack": 0}, "starting_stack"),
        ({"bots": -1}, "bots"),
        ({"auto_deal_seconds": -1}, "auto_deal_seconds"),
        ({"structure": "mixed", "mixed_hands": 0}, "mixed_hands"),
        ({"ante": -1}, "ante"),
        ({"starting_stack": MAX_STACK + 1}, "starting_stack"),
        ({"turn_seconds": 0}, "turn_seconds"),
        ({"seed": 0}, "seed"),
        ({"mixed_hands": 3}, "mixed_hands"),
        ({"structure": "mixed", "limit_small_blind": 3, "limit_big_blind": 2}, "limit_small_blind"),
    ],
)
def test_options_that_make_no_table_are_refused_by_field(given, field):
    with pytest.raises(InvalidInput) as refused:
        Table.open("ada", "Ada", Options(**given))
    assert refused.value.field == field
