import subprocess
import sys

import numpy as np
import pytest
from msgspec.structs import replace

from holdem.equity.holdings import STARTING_HANDS
from holdem.solver.blueprint.lookup import Blueprint
from holdem.solver.blueprint.menu import FOLD
from holdem.solver.blueprint.situations import Game, Situation
from holdem.solver.blueprint.tables import FOLDER, Tables, to_losses, to_values
from holdem.solver.blueprint.training import graph
from holdem.solver.blueprint.training.course import Course

pytestmark = pytest.mark.long

HEADS_UP = Game(heads_up=True, fixed_limit=False)


def test_a_training_that_is_stopped_goes_on_to_the_same_sensible_tables(tmp_path):
    whole = Course(
        HEADS_UP, 4, 1, tmp_path / "a", tmp_path, deals=20_000, boards=90, depths={11: 1}
    )
    whole.complete()
    parts = replace(whole, checkpoints=tmp_path / "b")
    assert list(replace(parts, epochs=2).run()) == [0, 1, 2]
    assert list(parts.run()) == [2, 3, 4]

    tables = Tables.read(HEADS_UP, tmp_path)
    for stored, again in zip(tables, parts.tables(), strict=True):
        assert np.array_equal(stored, again)
    facing_a_push = Blueprint(tables).strategy(Situation("preflop 0, 1 raise, 0 call", 11, 5))
    folds = dict(zip(STARTING_HANDS, facing_a_push.frequencies[:, FOLD], strict=True))
    assert (folds["AKo"], folds["32o"]) == (0, 1)


def test_every_turn_of_the_graph_offers_a_move_and_leads_toward_the_end():
    nodes = graph.build(Game(heads_up=False, fixed_limit=True)).nodes
    assert (nodes["children"] != graph.NOT_OFFERED).any(axis=1).all()
    assert (nodes["children"] < np.arange(len(nodes))[:, None]).all()


def test_a_value_is_stored_to_within_a_few_percent():
    values = np.array([[0, 0.02, -0.3, np.nan, 6.0], [0, -0.1, -2, -2.1, -40]])
    stored = to_values(to_losses(values))
    assert stored[1] == pytest.approx(values[1], rel=0.06, abs=0.01)
    assert stored[0] == pytest.approx(values[0], abs=0.06 * 6, nan_ok=True)


def test_the_trained_tables_fit_in_20_megabytes():
    sizes = [path.stat().st_size for path in FOLDER.iterdir()]
    assert len(sizes) == 4
    assert sum(sizes) <= 20e6


def test_playing_needs_no_numba():
    program = (
        "import sys; sys.modules['numba'] = None\n"
        "from holdem.arena.match import Match\n"
        "print(Match(('expert', 'shark'), 20, 1).sessions[0].run()[0].tally.hands)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "20\n"
