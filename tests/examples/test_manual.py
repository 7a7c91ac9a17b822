"""The commands in the manual print what its pages show, and its links lead somewhere."""

import re
import shlex

import pytest

from tests.support.server import ROOT, Server

NUMBER = r"[0-9]+(?:\.[0-9]+)?"


@pytest.fixture
def read_through(bash, server, tmp_path):
    """Checks each command of a page against the text below it."""

    def run(page, at=server):
        blocks = re.findall(
            r"```sh\n(.*?)```(?:\n\n```text\n(.*?)```)?", (ROOT / page).read_text("utf-8"), re.S
        )
        script = "".join(f"{commands}echo; echo ====\n" for commands, _ in blocks)
        script = f"cd {shlex.quote(str(tmp_path))}\n" + script.replace("localhost:8000", at.url)
        printed = bash("-euo", "pipefail", "-c", script)
        *outputs, _ = printed.split("====\n")
        for (_, shown), output in zip(blocks, outputs, strict=True):
            # A page may show only the start. Another machine's solver may round another way.
            words, figures = parted(shown)
            assert parted(output)[0][: len(words)] == words
            assert parted(output)[1][: len(figures)] == pytest.approx(figures, rel=0.02, abs=0.11)

    return run


def parted(text):
    return re.sub(NUMBER, "0", text).split(), [float(each) for each in re.findall(NUMBER, text)]


@pytest.mark.long
def test_the_coach_page_plays_a_hand_and_reviews_it(read_through, new_database):
    with Server(new_database("sqlite"), solver_effort=1) as thorough:
        read_through("docs/coach.md", at=thorough)


@pytest.mark.parametrize(
    "page",
    ["docs/ranges.md", "docs/solver.md", "docs/advice.md", "docs/accounts.md", "docs/clubs.md"],
)
def test_other_pages_answer_as_shown(read_through, page):
    read_through(page)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda p: p.stem
)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
