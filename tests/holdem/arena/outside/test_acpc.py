import pytest

import holdem
from holdem.arena.outside.acpc_text import game_definition
from holdem.hand.view import view_hand
from tests.holdem.arena.outside import acpc_differential
from tests.holdem.arena.outside.kit import PYTHON, acpc
from tests.holdem.kit import position

NO_FAULTS = {"late": 0, "crashed": 0, "illegal": 0}


def first(player, *others, hands=20, **terms):
    return holdem.simulate([player, *others], hands, seed=1, **terms)["players"][0]


@pytest.mark.parametrize(("structure", "seats"), acpc_differential.GAMES)
def test_a_client_is_sent_the_states_that_pokerkit_would_send(structure, seats):
    assert acpc_differential.check(structure, seats, hands=18) > 100


def test_the_game_file_is_laid_out_as_the_competitions():
    hand = position("stacks 1000* 1000")
    assert game_definition(view_hand(hand, "player 0")).splitlines() == [
        "GAMEDEF",
        "nolimit",
        "numPlayers = 2",
        "numRounds = 4",
        "stack = 1000 1000",
        "blind = 10 5",
        "firstPlayer = 2 1 1 1",
        "numSuits = 4",
        "numRanks = 13",
        "numHoleCards = 2",
        "numBoardCards = 0 3 1 1",
        "END GAMEDEF",
    ]


@pytest.mark.parametrize(
    ("manner", "like", "structure"),
    [
        ("c", "always_call", "no_limit"),
        ("sloppy", "always_call", "no_limit"),
        ("r1", "always_min_raise", "no_limit"),
        ("r99999999", "always_all_in", "no_limit"),
        ("r", "always_min_raise", "fixed_limit"),
    ],
)
def test_slips_are_mended_as_the_dealer_mends_them(manner, like, structure):
    client, ours = (
        first(who, "loose_aggressive", structure=structure) for who in (acpc(manner), like)
    )
    assert client["faults"] == NO_FAULTS
    assert (client["bb_per_100"], client["decisions"]) == (ours["bb_per_100"], ours["decisions"])


def test_a_clients_free_fold_is_a_check():
    assert first(acpc("f"), "always_call", hands=2, strict=True)["decisions"] == 1 + 4


@pytest.mark.parametrize("others", [["random"] * 3, ["always_min_raise"]])
def test_nobody_folds_for_free_or_makes_a_round_too_long_for_a_client(others):
    assert first(acpc("r1"), *others, hands=2 * len(others) ** 3)["faults"] == NO_FAULTS


@pytest.mark.parametrize(
    ("player", "kind", "quote"),
    [
        (acpc("exits"), "crashed", "It exited with status 3."),
        (acpc("rude"), "illegal", "It opened with `hello`"),
        (acpc("floods"), "illegal", "floods the dealer"),
        (acpc("maybe"), "illegal", "It answered `maybe`"),
        (f"acpc:{PYTHON[0]} -Sc 'raise SystemExit(4)' {{port}}", "crashed", "status 4"),
    ],
)
def test_a_fault_is_counted_and_the_match_goes_on(player, kind, quote):
    score = first(player, "always_all_in" if "exits" not in player else "always_call", hands=4)
    assert [name for name, count in score["faults"].items() if count] == [kind]
    assert quote in score["first_fault"]


@pytest.mark.parametrize(
    "player", [acpc("silent"), f"acpc:{PYTHON[0]} -Sc 'import signal; signal.pause()' {{port}}"]
)
def test_a_client_that_never_answers_or_never_connects_is_late(player):
    start = 60 if "silent" in player else 0.05
    score = first(player, "always_all_in", hands=2, move_seconds=0.05, start_seconds=start)
    assert score["faults"]["late"] >= 2
    assert score["bb_per_100"] == -75
