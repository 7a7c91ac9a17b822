from collections import Counter
from contextlib import closing

import pytest

import holdem
from holdem.arena.external.acpc_protocol import game_definition, states, unreadable
from holdem.arena.faults import Fault
from holdem.arena.options import MatchOptions
from holdem.hand.replay import views
from holdem.hand.view import view_hand
from tests.holdem.arena.external import acpc_client, acpc_differential
from tests.holdem.arena.external.helpers import PYTHON, acpc
from tests.holdem.formats.playing import house_table, random_house_tables, seen_by
from tests.holdem.helpers import position

NO_FAULTS = {"late": 0, "crashed": 0, "illegal": 0}


def first(player, *others, hands=20, **options):
    return holdem.simulate([player, *others], hands, seed=1, **options)["players"][0]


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
    ("behaviour", "like", "structure"),
    [
        ("c", "always_call", "no_limit"),
        ("sloppy", "always_call", "no_limit"),
        ("r1", "always_min_raise", "no_limit"),
        ("r99999999", "always_all_in", "no_limit"),
        ("r", "always_min_raise", "fixed_limit"),
    ],
)
def test_slips_are_mended_as_the_dealer_mends_them(behaviour, like, structure):
    client, ours = (
        first(who, "loose_aggressive", structure=structure) for who in (acpc(behaviour), like)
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


def asked(player, table):
    """A client's move at a live table, where nobody holds the others to its rules."""
    with closing(MatchOptions().entrant(player).make()) as client:
        return client(seen_by(table, str(table.hand.to_act)), {}, None)


def test_a_short_big_blind_is_whole_in_the_game_file_so_that_raises_are_legal_there():
    table = house_table([100, 100, 4, 100], "call, call, call, bet 10, raise 20")
    view = seen_by(table, "0")
    assert {"stack = 100 10 100 100", "blind = 5 10 0 0"} <= {*game_definition(view).splitlines()}
    assert [*states(view)][-1].split(":")[3] == "ccc/r20r30"
    assert asked(acpc("r1"), table) == holdem.Move("raise", 30)


def test_a_hand_that_a_client_could_not_follow_is_declined_with_the_cause():
    table = house_table([100] * 3, "call, call, check, fold")
    with pytest.raises(Fault, match="not asked, since ACPC has no fold when a check is free"):
        asked(acpc("c"), table)


@pytest.mark.long
def test_at_any_table_every_state_that_is_sent_is_legal_in_its_game_file():
    plain = {"ante": 0, "straddles": False, "missed_blinds": False}
    causes = Counter()
    for structure in ("no_limit", "fixed_limit"):
        for table in random_house_tables(400, 1, structure=structure, **plain):
            for player in table.hand.record.seats.values():
                end = seen_by(table, player.player_id)
                turns = [view for view, _ in views(end) if view.legal_actions]
                for view in [*turns, end]:
                    causes[cause := unreadable(view)] += 1
                    if not cause:
                        _, place, _, betting, _ = [*states(view)][-1].split(":")
                        hand = acpc_client.Hand(
                            acpc_client.read_game(game_definition(view)), betting
                        )
                        assert hand.waiting[:1] == ([] if view is end else [int(place)])
    assert causes.pop(None) > 10 * causes.total()
    assert len(causes) == 4
