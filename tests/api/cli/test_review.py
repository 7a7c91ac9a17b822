import json
import subprocess
from xml.etree import ElementTree

from tests.support.histories import session
from tests.support.server import HOLDEM, environment


def review(folder, *words, **files):
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    command = [*HOLDEM, "review", *files, "--workers", "1", *words]
    return subprocess.run(command, cwd=folder, env=environment(), capture_output=True, text=True)


def test_it_gives_statistics_leaks_and_a_plot_with_each_hand_counted_once(tmp_path):
    files = {"a": session([1, 2, 3]), "b": session([3, 4]), "notes": "Buy milk."}
    report = json.loads(review(tmp_path, "--json", "--plot", "won.svg", **files).stdout)

    assert (report["hands"], report["duplicates"], report["stats"]["net"]) == (4, 1, -5)
    assert [each["file"] for each in report["skipped"]] == ["notes"]
    assert [(leak["kind"], leak["mistakes"]) for leak in report["leaks"]["leaks"]] == [
        ("folds_too_much", 3)
    ]
    assert "Won, in USD cents" in ElementTree.parse(tmp_path / "won.svg").getroot().itertext()


def test_the_largest_pots_are_reviewed_first(tmp_path):
    printed = review(tmp_path, "--reviews", "1", a=session([1, 2, 3])).stdout

    assert "VPIP" in printed
    assert "Reviewed: 1 of 3 hands, the largest pots first. No mistake found so far." in printed


def test_it_says_why_there_is_nothing_to_review(tmp_path):
    nobodys = session([1]).replace("Dealt to Ada [Ah As]\n", "")

    for text, cause in (("Buy milk.", "PokerStars"), (nobodys, "--hero")):
        done = review(tmp_path, a=text)
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
        assert cause in done.stderr
