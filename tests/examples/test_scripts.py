"""docs/examples/play.sh and bot.py. Their decks are real, so these check what any game has."""

import re
import sys

import pytest

from tests.support.server import ROOT

EXAMPLES = ROOT / "docs/examples"


@pytest.mark.long
def test_the_shell_script_plays_until_it_is_broke_or_has_played_ten_hands(bash):
    printed = bash(EXAMPLES / "play.sh")

    totals = re.findall(r"^(.+): hands (\d+), net (-?\d+)$", printed, re.M)
    [(hands, net)] = [(int(hands), int(net)) for name, hands, net in totals if name == "Ada"]
    assert hands == 10 or net == -50
    assert printed.count("Result:") == hands
    assert sum(int(net) for _, _, net in totals) == 0


def test_the_bot_plays_until_it_is_broke_or_has_played_ten_hands(run):
    # Without site-packages, so that it has only the standard library.
    printed = run(sys.executable, "-S", EXAMPLES / "bot.py")

    numbers, stacks = zip(*re.findall(r"Hand (\d+): \w\w \w\w, stack (\d+)", printed), strict=True)
    assert list(map(int, numbers)) == list(range(1, len(numbers) + 1))
    assert len(numbers) == 10 or stacks[-1] == "0"
