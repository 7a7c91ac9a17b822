"""docs/arena.md's bots, and its commands as they are printed."""

import json
import re
import runpy
import shlex

import pytest
from click.testing import CliRunner

import holdem
from api.cli import main
from holdem import Move
from holdem.arena.api_json import hand_json
from holdem.arena.entrants import StatelessEntrant
from tests.support.needs import program
from tests.support.server import ROOT

EXAMPLES = ROOT / "docs/examples/arena"
PAGE = (ROOT / "docs/arena.md").read_text("utf-8")


def built_in(view, reads, random):
    """The example's strategy once more, from the engine's own view."""
    legal = {action.type for action in view.legal_actions}
    ranks, board = ([card[0] for card in cards] for cards in (view.you.cards, view.board))
    paired = ranks[0] == ranks[1] or {*ranks} & {*board}
    if paired and "bet" in legal:
        return Move("bet", size="pot")
    return Move("check" if "check" in legal else "call" if paired or not board else "fold")


def test_the_page_shows_the_python_bot():
    assert (EXAMPLES / "mybot.py").read_text() in PAGE


@pytest.mark.parametrize("file", ["mybot.py", "mybot.js"])
def test_each_example_scores_as_the_same_strategy_built_in(file, monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    player = "mybot.py:act" if file == "mybot.py" else f"cmd:{program('node')} mybot.js"
    ours, theirs = (
        holdem.simulate([each, "loose_aggressive"], 100, seed=1, strict=True)["players"][0]
        for each in (StatelessEntrant("built in", built_in), player)
    )
    same = ("bb_per_100", "interval", "adjusted_bb_per_100", "aggression_factor", "decisions")
    assert [theirs[key] for key in same] == [ours[key] for key in same]


def test_the_first_verdict_is_the_one_on_the_page(monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    command, printed = re.search(r"\$ holdem (compare .*?)\n(.*?)```", PAGE, re.DOTALL).groups()
    assert CliRunner().invoke(main, [*shlex.split(command), "--workers", "1"]).stdout == printed


def test_the_learner_beats_random():
    learner = runpy.run_path(str(EXAMPLES / "learner.py"))
    means, env = learner["train"](1500), learner["ENV"]

    def policy(view, reads, random):
        hand = json.loads(hand_json(view))
        observation = env.encoding.observe(hand)
        action = learner["best"](means[learner["situation"](observation)], observation)
        return Move(**env.encoding.action(hand, action))

    score = holdem.simulate(
        [StatelessEntrant("learner", policy), "random"], 600, seed=2, strict=True
    )
    assert score["players"][0]["adjusted_interval"][0] > 0
